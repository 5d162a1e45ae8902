function points = compat_pixel_points(frame, pixels, units)
  % The reverse of compat_point_pixels. In a 3-D view it gives one of the points that lie behind each pixel.
  one = ones(size(pixels, 1), 1);
  if ~strcmp(units, 'data')
    unit = compat_unit_pixels(units, frame.box(3:4) - frame.box(1:2));
    points = [(pixels - one * frame.box(1:2)) ./ (one * unit), 0 * one];
    return
  end
  points = (pixels - one * frame.origin) * frame.inverse;
  for k = find(abs(frame.matrix) * [1; 1] > 1e-6)'
    if frame.reverse(k)
      points(:, k) = 1 - points(:, k);
    end
    points(:, k) = frame.low(k) + frame.span(k) * points(:, k);
    if frame.log(k)
      points(:, k) = 10 .^ points(:, k);
    end
  end
end
