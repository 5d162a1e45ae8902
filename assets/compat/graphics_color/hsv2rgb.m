function varargout = hsv2rgb(varargin)
  % Convert hue, saturation and value to red, green and blue.
  % rgb = hsv2rgb(hsv) takes a colormap or an m-by-n-by-3 image. [r, g, b] = hsv2rgb(h, s, v) takes the planes apart.
  % Example:
  %   rgb = hsv2rgb([0.5 1 1]);
  [colors, shape] = compat_color_rows('hsv2rgb', varargin);
  rgb = zeros(size(colors));
  for k = 1:3
    sector = mod(7 - 2 * k + 6 * colors(:, 1), 6);
    rgb(:, k) = colors(:, 3) .* (1 - colors(:, 2) .* max(0, min(min(sector, 4 - sector), 1)));
  end
  varargout = compat_color_planes(rgb, shape, nargout);
end
