function y = abs(x)
  % Find magnitudes, with saturation. Nelson's own leaves the least integer negative.
  y = int16(abs(double(x)));
end
