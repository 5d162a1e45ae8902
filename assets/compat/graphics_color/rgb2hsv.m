function varargout = rgb2hsv(varargin)
  % Convert red, green and blue to hue, saturation and value.
  % hsv = rgb2hsv(rgb) takes a colormap or an m-by-n-by-3 image. [h, s, v] = rgb2hsv(r, g, b) takes the planes apart.
  % Example:
  %   hsv = rgb2hsv([0 1 1]);
  [rgb, shape] = compat_color_rows('rgb2hsv', varargin);
  [value, top] = max(rgb, [], 2);
  chroma = value - min(rgb, [], 2);
  hue = zeros(size(value));
  for k = 1:3
    lean = (rgb(:, mod(k, 3) + 1) - rgb(:, mod(k + 1, 3) + 1)) ./ (chroma + (chroma == 0));
    hue = hue + (top == k) .* (2 * (k - 1) + lean);
  end
  varargout = compat_color_planes([mod(hue / 6, 1), chroma ./ (value + (value == 0)), value], shape, nargout);
end
