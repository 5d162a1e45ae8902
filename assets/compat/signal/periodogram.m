function varargout = periodogram(x, varargin)
  % Estimate a power spectral density from the whole signal, or plot it if there is no output.
  % [pxx, f] = periodogram(x, window, nfft, fs). Without fs, f is in radians a sample.
  % 'onesided', 'twosided' or 'centered', and 'psd' or 'power', may follow.
  % Example:
  %   [pxx, f] = periodogram(sin(1:100), [], [], 1000);
  x = compat_signal_columns(x);
  count = min(2, find([~cellfun(@isnumeric, varargin), true], 1) - 1);
  given = compat_defaults_for({ones(size(x, 1), 1), []}, varargin(1:count));
  if numel(given{1}) ~= size(x, 1)
    error('periodogram:window', 'periodogram: the window must be as long as the signal.');
  end
  varargout = compat_mean_spectrum('periodogram', x, {given{1}, 0, given{2}}, varargin(count + 1:end), nargout);
end
