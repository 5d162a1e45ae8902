function w = kaiser(n, shape)
  % Return a Kaiser window.
  % w = kaiser(n), kaiser(n, beta). A larger beta (0.5) gives lower side lobes.
  % Example:
  %   w = kaiser(8, 5);
  if nargin < 2
    shape = 0.5;
  end
  w = besseli(0, shape * sqrt(1 - compat_window_span('kaiser', n) .^ 2)) / besseli(0, shape);
end
