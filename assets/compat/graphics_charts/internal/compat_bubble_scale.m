function scale = compat_bubble_scale(ax)
  % The scale of the bubbles in an axes: limits of the data, their mode, and diameters in points.
  state = compat_state(ax);
  scale = struct('limits', [], 'mode', 'auto', 'diameters', []);
  if isfield(state, 'added') && isfield(state.added, 'bubbles')
    scale = state.added.bubbles;
  end
  if strcmp(scale.mode, 'auto')
    values = [];
    for chart = compat_charts_of(ax, {'bubblechart'})
      one = compat_state(chart{1});
      values = [values; one.properties.SizeData(:)];
    end
    values = values(isfinite(values));
    scale.limits = [0, 1];
    if ~isempty(values)
      scale.limits = [min(values), max(values)];
    end
  end
end
