function compat_prepare_logs(ax, logs)
  % Leave out of lines the points that a log axis cannot show, which Nelson would draw at 1e-10, or put them back.
  % It draws NaN there too, so the gaps are Inf. get still returns the whole data.
  letters = 'XYZ';
  for k = find(logs)
    if strcmp(get(ax, [letters(k), 'Dir'], 'native'), 'reverse')
      compat_notice('Nelson cannot reverse a log axis, so it runs in the normal direction.');
      set(ax, 'native', [letters(k), 'Dir'], 'normal');
    end
  end
  lines = get(ax, 'Children', 'native');
  if isempty(lines)
    return
  end
  lines = lines(isgraphics(lines, 'line'));
  for j = 1:numel(lines)
    state = compat_state(lines(j));
    for k = 1:3
      name = [letters(k), 'Data'];
      blanked = isfield(state, 'added') && isfield(state.added, name);
      if blanked && ~logs(k)
        set(lines(j), 'native', name, state.added.(name));
        state.added = rmfield(state.added, name);
        compat_state(lines(j), state);
      elseif logs(k) && ~blanked
        values = get(lines(j), name, 'native');
        if ~all(values > 0)
          state.added.(name) = values;
          values(~(values > 0)) = Inf;
          set(lines(j), 'native', name, values);
          compat_state(lines(j), state);
        end
      end
    end
  end
end
