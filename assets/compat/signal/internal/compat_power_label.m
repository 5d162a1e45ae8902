function label = compat_power_label(spectra)
  % Name the unit of the power from compat_spectra, in decibels.
  labels = {'Power/frequency (dB/(rad/sample))', 'Power/frequency (dB/Hz)', 'Power (dB)', 'Power (dB)'};
  label = labels{1 + spectra.inHertz + 2 * spectra.isPower};
end
