function w = gausswin(n, alpha)
  % Return a Gaussian window.
  % w = gausswin(n), gausswin(n, alpha) with alpha (2.5) standard deviations on each side
  % Example:
  %   w = gausswin(8);
  if nargin < 2
    alpha = 2.5;
  end
  w = exp(-(alpha * compat_window_span('gausswin', n)) .^ 2 / 2);
end
