function varargout = xcorr(x, varargin)
  % Return the cross-correlation of two signals, or the autocorrelation of one.
  % [r, lags] = xcorr(x, y), xcorr(x), xcorr(..., maxlag), xcorr(..., scale). A matrix gives every pair of its columns.
  % scale: 'none' (default), 'biased', 'unbiased', or 'normalized' (also 'coeff')
  % Example:
  %   [r, lags] = xcorr([1, 2, 3], [0, 1, 0.5]);
  args = varargin;
  scale = 'none';
  if ~isempty(args) && ~isnumeric(args{end}) && ~islogical(args{end})
    scale = compat_full_name('xcorr', 'scale', args{end}, {'none', 'biased', 'unbiased', 'normalized', 'coeff'});
    args = args(1:end - 1);
  end
  asRow = isrow(x);
  x = compat_signal_columns(x);
  y = x;
  if numel(args) > 1 || ~isempty(args) && numel(args{1}) > 1
    y = compat_signal_columns(args{1});
    args = args(2:end);
    if size(x, 2) > 1 || size(y, 2) > 1 || numel(x) ~= numel(y) && ~strcmp(scale, 'none')
      error('xcorr:size', 'xcorr: x and y must be vectors, and of one length if the result is scaled.');
    end
  end
  n = max(size(x, 1), size(y, 1));
  reach = n - 1;
  if ~isempty(args) && ~isempty(args{1})
    reach = abs(args{1});
  end
  lags = -reach:reach;
  span = 2 ^ nextpow2(n + reach + 1);
  first = kron(1:size(x, 2), ones(1, size(y, 2)));
  second = repmat(1:size(y, 2), 1, size(x, 2));
  r = ifft(compat_padded_fft(x(:, first), span) .* conj(compat_padded_fft(y(:, second), span)));
  r = r(mod(lags, span) + 1, :);
  r(find(abs(lags) >= n), :) = 0;
  if isreal(x) && isreal(y)
    r = real(r);
  end
  if strcmp(scale, 'biased')
    r = r / n;
  elseif strcmp(scale, 'unbiased')
    r = r ./ repmat(max(n - abs(lags'), 1), 1, numel(first));
  elseif ~strcmp(scale, 'none')
    r = r ./ repmat(sqrt(sum(abs(x(:, first)) .^ 2, 1) .* sum(abs(y(:, second)) .^ 2, 1)), numel(lags), 1);
  end
  if asRow
    r = r.';
  end
  varargout = {r, lags};
end
