function [f, label] = compat_frequency_axis(f, inHertz, rate)
  % Return the frequencies to plot, and the label of their axis.
  label = 'Frequency (Hz)';
  if ~inHertz
    f = 2 * f / rate;
    label = 'Normalized Frequency (\times\pi rad/sample)';
  end
end
