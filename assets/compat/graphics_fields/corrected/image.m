function varargout = image(varargin)
  % Show a matrix of indices into the colormap, or an m-by-n-by-3 array of colours.
  % image(C), image(x, y, C), image('CData', C, ...), image(ax, ...), image(..., name, value), h = image(...)
  % x and y give the centres of the first and the last pixels.
  % Example:
  %   image(magic(16));
  h = compat_image(varargin, 'direct');
  if nargout > 0
    varargout = {h};
  end
end
