function compat_polar_place(h, polar, cartesian)
  % Put a child of polar axes where it belongs. A plain line or text was given an angle and a radius as x and y.
  state = compat_state(h);
  type = get(h, 'Type', 'native');
  if isfield(state, 'drawn') && isfield(state, 'follows')
    compat_finish_chart(h);
  elseif cartesian || isfield(state, 'decoration')
    return
  elseif strcmp(type, 'line')
    if ~isfield(state, 'angles')
      state.angles = get(h, 'XData', 'native');
      state.radii = get(h, 'YData', 'native');
      compat_state(h, state);
    end
    part = compat_polar_part(compat_part('line', state.angles(:), state.radii(:), []), polar);
    set(h, 'native', 'XData', part.x, 'YData', part.y);
  elseif strcmp(type, 'text') && strcmp(get(h, 'Units'), 'data')
    if ~isfield(state, 'place')
      state.place = get(h, 'Position');
      compat_state(h, state);
    end
    part = compat_polar_part(compat_part('text', state.place(1), state.place(2), []), polar);
    set(h, 'Position', [part.x, part.y, 0]);
  end
end
