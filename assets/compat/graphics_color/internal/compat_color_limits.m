function limits = compat_color_limits(ax)
  % The values at the two ends of the colormap of an axes.
  % Nelson's own automatic limits will not do: they count every line as 0, and a patch's colours as values.
  if strcmp(get(ax, 'CLimMode', 'native'), 'manual')
    limits = get(ax, 'CLim', 'native');
    if all(isfinite(limits))
      return
    end
  else
    limits = [-Inf, Inf];
  end
  ranges = [];
  objects = get(ax, 'Children', 'native');
  k = 0;
  while k < numel(objects)
    k = k + 1;
    state = compat_state(objects(k));
    if isfield(state, 'crange')
      ranges = [ranges, state.crange];
    elseif ~isfield(state, 'kind') && ~isfield(state, 'decoration')
      objects = [objects(:); reshape(get(objects(k), 'Children', 'native'), [], 1)];
    end
  end
  found = compat_finite_range(ranges);
  if isempty(found)
    found = [0 1];
  elseif found(1) == found(2)
    found = found + [-1 1];
  end
  open = find(~isfinite(limits));
  limits(open) = found(open);
  if limits(2) <= limits(1)
    limits(2) = limits(1) + 1;
  end
end
