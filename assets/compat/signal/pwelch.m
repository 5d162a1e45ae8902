function varargout = pwelch(x, varargin)
  % Estimate a power spectral density by averaging segments (Welch, 1967), or plot it if there is no output.
  % [pxx, f] = pwelch(x, window, noverlap, nfft, fs), with the options of periodogram
  % window is a vector, or the length of a Hamming window. By default there are eight segments that overlap by half.
  % Example:
  %   [pxx, f] = pwelch(sin(1:500), 100, 50, 128, 1000);
  x = compat_signal_columns(x);
  count = min(3, find([~cellfun(@isnumeric, varargin), true], 1) - 1);
  settings = compat_segment_settings(size(x, 1), varargin(1:count));
  varargout = compat_mean_spectrum('pwelch', x, settings, varargin(count + 1:end), nargout);
end
