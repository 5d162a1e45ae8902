function map = hsv(varargin)
  % A colormap that goes once round the hues, from red.
  % map = hsv, map = hsv(m)
  % Example:
  %   map = hsv(6);
  count = compat_map_length(varargin);
  map = hsv2rgb([(0:count - 1)' / max(count, 1), ones(count, 2)]);
end
