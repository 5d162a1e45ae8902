function y = filtfilt(b, a, x)
  % Filter forwards and then backwards, which shifts no phase.
  % y = filtfilt(b, a, x). A matrix has a signal in each column. Second-order sections are not supported.
  % Method: the ends are extended by reflection, and each pass starts from the filter's steady state.
  % Example:
  %   y = filtfilt([1, 1] / 2, 1, [1, 3, 2, 5, 4, 6]);
  narginchk(3, 3);
  if ~isvector(b) || ~isvector(a)
    error('filtfilt:filter', 'filtfilt: b and a must be vectors. Second-order sections are not supported.');
  end
  y = compat_signal_columns(x);
  pad = max(3 * (max(numel(a), numel(b)) - 1), 1);
  if size(y, 1) <= pad
    error('filtfilt:length', sprintf('filtfilt: the signal must have more than %d samples.', pad));
  elseif ~all(isfinite(y(:)))
    error('filtfilt:finite', 'filtfilt: the signal holds NaN or Inf. Fill those first, as with fillmissing.');
  end
  for k = 1:size(y, 2)
    signal = [2 * y(1, k) - y(pad + 1:-1:2, k); y(:, k); 2 * y(end, k) - y(end - 1:-1:end - pad, k)];
    for pass = 1:2
      signal = flipud(filter(b, a, signal - signal(1)) + signal(1) * sum(b) / sum(a));
    end
    y(:, k) = signal(pad + 1:end - pad, 1);
  end
  y = reshape(y, size(x));
end
