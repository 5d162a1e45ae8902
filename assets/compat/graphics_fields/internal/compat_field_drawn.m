function compat_field_drawn(h, state, x, y, z, colors)
  % Store the state of a field whose properties have changed, with the reach of its data, and drop its drawing.
  % The drawing needs the final limits, view and colours, so compat_finish_field makes it.
  data = {x, y, z};
  state.extent = NaN(3, 3);
  for k = 1:3
    range = compat_finite_range(data{k});
    if ~isempty(range)
      state.extent(k, 1:2) = range;
      if range(1) > 0
        state.extent(k, 3) = range(1);
      elseif range(2) > 0
        state.extent(k, 3) = min(double(data{k}(data{k} > 0)));
      end
    end
  end
  state.crange = compat_finite_range(colors);
  state.changed = {};
  for name = {'FaceAlpha', 'EdgeAlpha'}
    if isfield(state.properties, name{1})
      state.properties.(name{1}) = compat_alpha_value(state.properties.(name{1}));
    end
  end
  compat_state(h, state);
  delete(get(h, 'Children', 'native'));
  % A patch with no faces tells Nelson how far the data reach.
  corners = state.extent(:, 1:2)';
  if any(isnan(corners(:)))
    __hggroup__('native', 'Parent', h);
  else
    __patch__('native', 'Parent', h, 'Vertices', corners);
  end
end
