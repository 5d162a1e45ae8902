function w = rectwin(n)
  % Return a rectangular window.
  % w = rectwin(n)
  % Example:
  %   w = rectwin(8);
  w = ones(size(compat_window_span('rectwin', n)));
end
