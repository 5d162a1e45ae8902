function y = resample(x, p, q)
  % Change the sampling rate of a vector, or of each column, by the factor p / q.
  % y = resample(x, p, q). The signal counts as zero beyond its ends, which bends the first and last samples.
  % For samples at uneven times, use interp1 or retime.
  % Method: a low-pass filter with a Kaiser window (beta 5) that reaches ten samples to each side.
  % Example:
  %   y = resample(sin((1:60) / 5), 3, 2);
  if ~isnumeric(x) || ~compat_stat_is_count(p, 1) || ~compat_stat_is_count(q, 1)
    error('resample:input', 'resample: give a signal and two whole numbers. For uneven times, use interp1.');
  end
  y = x;
  if p == q || isempty(x)
    return
  end
  [p, q] = deal(p / gcd(p, q), q / gcd(p, q));
  half = 10 * max(p, q);
  taps = sinc((-half:half)' / max(p, q)) .* kaiser(2 * half + 1, 5);
  taps = [p * taps / sum(taps); zeros(p, 1)];
  columns = compat_signal_columns(x);
  places = q * (0:ceil(size(columns, 1) * p / q) - 1)' + half;
  y = zeros(numel(places), size(columns, 2));
  padding = zeros(ceil(half / p) + 1, size(columns, 2));
  columns = [padding; columns; padding];
  for k = 0:floor(2 * half / p)
    weights = repmat(taps(mod(places, p) + k * p + 1), 1, size(columns, 2));
    y = y + weights .* columns(floor(places / p) - k + 1 + size(padding, 1), :);
  end
  if isrow(x)
    y = y.';
  end
end
