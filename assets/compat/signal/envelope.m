function varargout = envelope(x)
  % Return the upper and lower envelopes of a vector, or of each column, from its analytic signal.
  % [upper, lower] = envelope(x). For an envelope through the peaks, use findpeaks and interp1.
  % Example:
  %   [high, low] = envelope(sin(1:64) .* linspace(1, 2, 64));
  centre = mean(x);
  magnitude = abs(hilbert(x - centre));
  varargout = {centre + magnitude, centre - magnitude};
end
