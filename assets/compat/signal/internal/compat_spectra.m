function spectra = compat_spectra(caller, x, window, overlap, nfft, rest)
  % Transform the windowed segments of a signal. rest holds a rate, and then words for the range and the scale.
  % The result has transform and power, with a column for each segment, and f, t, rate, inHertz, isPower and yaxis.
  isNumber = cellfun(@isnumeric, rest);
  spectra = struct('rate', 2 * pi, 'inHertz', any(isNumber));
  if sum(isNumber) > 1 || numel(nfft) > 1 || ~isvector(x)
    error([caller, ':form'], [caller, ': give one signal, a number of points and a sampling rate. ', ...
      'A list of frequencies and a confidence level are not supported.']);
  elseif any(isNumber)
    rate = compat_defaults_for({1}, rest(isNumber));
    spectra.rate = rate{1};
  end
  words = rest(~isNumber);
  for k = 1:numel(words)
    words{k} = compat_full_name(caller, 'option', words{k}, ...
      {'onesided', 'twosided', 'centered', 'psd', 'power', 'xaxis', 'yaxis'});
  end
  if isscalar(window)
    window = hamming(window);
  end
  width = numel(window);
  sizes = compat_defaults_for({floor(width / 2), max(256, 2 ^ nextpow2(width))}, {overlap, nfft});
  [overlap, nfft] = sizes{:};
  if width > numel(x) || overlap >= width
    error([caller, ':window'], [caller, ': the window must fit in the signal, and be longer than the overlap.']);
  end
  starts = 0:width - overlap:numel(x) - width;
  segments = reshape(double(x((1:width)' + starts)), width, []) .* repmat(window(:), 1, numel(starts));
  bins = (0:nfft - 1)';
  gain = ones(nfft, 1);
  if any(strcmp(words, 'centered'))
    bins = bins - ceil(nfft / 2) + 1;
  elseif isreal(x) && ~any(strcmp(words, 'twosided'))
    bins = (0:floor(nfft / 2))';
    gain = 1 + (bins > 0 & bins < nfft / 2);
  elseif any(strcmp(words, 'onesided'))
    error([caller, ':range'], [caller, ': a complex signal has no one-sided spectrum.']);
  end
  spectra.isPower = any(strcmp(words, 'power'));
  if spectra.isPower
    gain = gain / sum(window) ^ 2;
  else
    gain = gain / (sum(window .^ 2) * spectra.rate);
  end
  transform = compat_padded_fft(segments, nfft);
  spectra.transform = transform(mod(bins, nfft) + 1, :);
  spectra.power = abs(spectra.transform) .^ 2 .* repmat(gain, 1, numel(starts));
  spectra.f = bins * (spectra.rate / nfft);
  spectra.t = (starts + width / 2) / spectra.rate;
  spectra.yaxis = any(strcmp(words, 'yaxis'));
end
