function compat_guard_flat(ax, letter, values)
  % Have the limits set before data join an axes that are all alike, but for rounding errors. Nelson would count ticks
  % for ever between two such values, of one series or of several.
  % The first two values spare most data the search.
  if isempty(values) || (numel(values) > 1 && abs(values(2) - values(1)) > 1e-13 * abs(values(1)))
    return
  elseif ~isgraphics(ax, 'axes')
    ax = ancestor(ax, 'axes');
  end
  if strcmp(get(ax, [letter, 'LimMode'], 'native'), 'auto')
    span = compat_span(real(double(values(:))));
    if span(2) ~= 0 && span(2) - span(1) <= 1e-13 * abs(span(2))
      compat_update_axes(ax);
    end
  end
end
