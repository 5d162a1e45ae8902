function varargout = spectrogram(x, varargin)
  % Return the short-time Fourier transform of a signal, or plot its power if there is no output.
  % [s, f, t, p] = spectrogram(x, window, noverlap, nfft, fs), with the inputs of pwelch
  % In the plot, 'yaxis' puts the frequency on the y axis.
  % Example:
  %   [s, f, t] = spectrogram(chirp(0:0.001:1), 128, 64, 128, 1000);
  count = min(3, find([~cellfun(@isnumeric, varargin), true], 1) - 1);
  settings = compat_segment_settings(numel(x), varargin(1:count));
  spectra = compat_spectra('spectrogram', x, settings{:}, varargin(count + 1:end));
  varargout = {spectra.transform, spectra.f, spectra.t, spectra.power};
  if nargout > 0
    return
  end
  varargout = {};
  [f, label] = compat_frequency_axis(spectra.f, spectra.inHertz, spectra.rate);
  rulers = {f, spectra.t; label, 'Time (s)'};
  if ~spectra.inHertz
    rulers(:, 2) = {spectra.t * spectra.rate; 'Samples'};
  end
  level = 10 * log10(spectra.power + eps).';
  if spectra.yaxis
    rulers = rulers(:, [2, 1]);
    level = level.';
  end
  imagesc(rulers{1, :}, level);
  set(gca(), 'YDir', 'normal');
  xlabel(rulers{2, 1});
  ylabel(rulers{2, 2});
  ylabel(colorbar(), compat_power_label(spectra));
end
