function results = compat_mean_spectrum(caller, x, settings, rest, outputs)
  % Return the mean power of the segments of each column of x, and its frequencies, or plot them.
  power = [];
  for k = 1:size(x, 2)
    spectra = compat_spectra(caller, x(:, k), settings{:}, rest);
    power = [power, sum(spectra.power, 2) / numel(spectra.t)];
  end
  results = {power, spectra.f};
  if outputs == 0
    results = {};
    [f, label] = compat_frequency_axis(spectra.f, spectra.inHertz, spectra.rate);
    plot(f, 10 * log10(power));
    xlabel(label);
    ylabel(compat_power_label(spectra));
    grid('on');
  end
end
