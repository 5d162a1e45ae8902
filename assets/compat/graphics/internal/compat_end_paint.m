function compat_end_paint(fig, saved)
  % Take back what compat_begin_paint did for the time of painting.
  for k = 1:size(saved.dashes, 1)
    set(saved.dashes{k, 1}, 'native', 'LineStyle', saved.dashes{k, 2});
    delete(saved.dashes{k, 3});
  end
  if ~isequal(saved.current, get(fig, 'CurrentAxes', 'native'))
    set(fig, 'native', 'CurrentAxes', saved.current);
  end
  for k = 1:size(saved.fronts, 1)
    delete(saved.fronts{k, 2});
    set(saved.fronts{k, 1}, 'native', 'Children', saved.fronts{k, 3});
  end
  for k = 1:size(saved.changed, 1)
    pairs = saved.changed{k, 2};
    set(saved.changed{k, 1}, 'native', pairs{:});
  end
end
