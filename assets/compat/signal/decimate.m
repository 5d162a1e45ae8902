function y = decimate(x, r, n)
  % Lower the sampling rate of a vector by a whole factor, after a low-pass filter that shifts no phase.
  % y = decimate(x, r), or decimate(x, r, n) with a Chebyshev filter of order n (8). The last sample is kept.
  % Example:
  %   y = decimate(sin((1:100) / 10), 4);
  if nargin < 3
    n = 8;
  end
  if ~isvector(x) || ~compat_stat_is_count(r, 1) || ~compat_stat_is_count(n, 1)
    error('decimate:input', ...
      'decimate: give a vector, and whole numbers for the factor and the order. ''fir'' is not supported.');
  end
  y = x;
  if r == 1
    return
  end
  % Rounding spoils a narrow filter of high order, which shows in the gain at its edge.
  for order = n:-1:1
    [b, a] = cheby1(order, 0.05, 0.8 / r);
    edge = exp(0.8i * pi / r);
    if abs(20 * log10(abs(polyval(b, edge) / polyval(a, edge))) + 0.05) < 1e-6
      break
    end
  end
  y = filtfilt(b, a, x);
  y = y(mod(numel(x) - 1, r) + 1:r:end);
end
