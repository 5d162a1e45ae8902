function [colors, shape] = compat_color_rows(name, args)
  % A colormap, an image or three planes as a matrix with a row for each colour, and the size that the result has.
  if numel(args) == 3
    args = {cat(3, args{:})};
  end
  if numel(args) ~= 1 || ndims(args{1}) > 3 || size(args{1}, ndims(args{1})) ~= 3
    error('graphics:color', [name, ' takes a colormap with three columns, or an m-by-n-by-3 image.']);
  end
  shape = size(args{1});
  colors = reshape(args{1}, [], 3);
  if ~isfloat(colors)
    colors = compat_true_color(colors);
  end
end
