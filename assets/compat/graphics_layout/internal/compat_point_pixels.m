function pixels = compat_point_pixels(frame, points, units)
  % The pixels of rows [x y z], which are data or are measured from the corner of the plot box (see compat_frame).
  one = ones(size(points, 1), 1);
  if ~strcmp(units, 'data')
    pixels = one * frame.box(1:2) + points(:, 1:2) .* (one * compat_unit_pixels(units, frame.box(3:4) - frame.box(1:2)));
    return
  end
  pixels = one * frame.origin;
  for k = find(abs(frame.matrix) * [1; 1] > 1e-6)'
    values = points(:, k);
    if frame.log(k)
      values(values <= 0) = NaN;
      values = log10(values);
    end
    values = (values - frame.low(k)) / frame.span(k);
    if frame.reverse(k)
      values = 1 - values;
    end
    pixels = pixels + values * frame.matrix(k, :);
  end
end
