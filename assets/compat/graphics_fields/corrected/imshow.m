function varargout = imshow(varargin)
  % Show an image with square pixels and no axes.
  % imshow(I), imshow(I, [low high]), imshow(I, []), imshow(RGB), imshow(BW), imshow(X, map), imshow(filename)
  % imshow(..., name, value) takes DisplayRange, Colormap, XData, YData and Parent. h = imshow(...)
  % Doubles run from 0 to 1, and integers over the range of their class.
  % Example:
  %   imshow(cat(3, eye(4), zeros(4), ones(4)));
  [ax, args] = compat_axes_argument(varargin);
  [args, options] = compat_pairs(args, {'DisplayRange', 'Colormap', 'XData', 'YData', 'InitialMagnification', ...
    'Border', 'Reduce', 'Interpolation'});
  if isempty(args) || numel(args) > 2
    error('graphics:data', 'imshow takes an image, and then a range of values, a colormap or properties.');
  end
  pixels = args{1};
  map = [];
  if ischar(pixels) || isa(pixels, 'string')
    [pixels, map] = imread(char(pixels));
  end
  if numel(args) == 2 && size(args{2}, 2) == 3
    map = args{2};
  elseif numel(args) == 2
    options.DisplayRange = args{2};
  end
  if size(pixels, 3) == 4
    pixels = pixels(:, :, 1:3);
  end
  if isempty(map) || size(pixels, 3) == 3
    h = imagesc(compat_new_plot(ax), pixels);
  else
    h = image(compat_new_plot(ax), pixels);
  end
  ax = compat_field_axes(h);
  if size(pixels, 3) == 1
    if isempty(map)
      map = gray(256);
      range = [0 1];
      if isfield(options, 'DisplayRange')
        range = options.DisplayRange;
      elseif isinteger(pixels)
        range = [intmin(class(pixels)), intmax(class(pixels))];
      end
      if ~isempty(range)
        clim(ax, range);
      end
    end
    if isfield(options, 'Colormap')
      map = options.Colormap;
    end
    colormap(ax, map);
  end
  for name = {'XData', 'YData', 'Interpolation'}
    if isfield(options, name{1})
      set(h, name{1}, options.(name{1}));
    end
  end
  axis(ax, 'image');
  axis(ax, 'off');
  if nargout > 0
    varargout = {h};
  end
end
