function compat_end_paint(fig, saved)
  % Take back what compat_begin_paint did for the time of painting.
  if ~isequal(saved.current, get(fig, 'CurrentAxes', 'native'))
    set(fig, 'native', 'CurrentAxes', saved.current);
  end
  if ~isempty(saved.backdrop)
    delete(saved.backdrop);
  end
end
