function y = sgolayfilt(x, order, frame)
  % Smooth a signal by fitting a polynomial round each sample (Savitzky and Golay, 1964).
  % y = sgolayfilt(x, order, frame) with an odd frame above order. A matrix has a signal in each column.
  % Example:
  %   y = sgolayfilt(sin(0:0.3:6), 3, 7);
  y = compat_signal_columns(x);
  if mod(frame, 2) ~= 1 || order >= frame || frame > size(y, 1)
    error('sgolayfilt:frame', 'sgolayfilt: the frame must be odd, above the order, and no longer than the signal.');
  end
  basis = orth(cos(acos(compat_window_span('sgolayfilt', frame)) * (0:order)));
  fit = basis * basis';
  half = (frame - 1) / 2;
  y = [fit(1:half, :) * y(1:frame, :); conv2(y, fit(:, half + 1), 'valid'); ...
    fit(half + 2:end, :) * y(end - frame + 1:end, :)];
  y = reshape(y, size(x));
end
