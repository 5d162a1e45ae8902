function w = triang(n)
  % Return a triangular window that does not reach zero.
  % w = triang(n)
  % Example:
  %   w = triang(8);
  w = 1 - abs(compat_window_span('triang', n)) * (n - 1) / (n + mod(n, 2));
end
