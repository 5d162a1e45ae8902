function compat_end_paint(fig, saved)
  % Take back what compat_begin_paint did for the time of painting.
  if ~isequal(saved.current, get(fig, 'CurrentAxes', 'native'))
    set(fig, 'native', 'CurrentAxes', saved.current);
  end
  for k = 1:size(saved.places, 1)
    set(saved.places{k, 1}, 'native', 'Position', saved.places{k, 2});
  end
end
