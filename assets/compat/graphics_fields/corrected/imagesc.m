function varargout = imagesc(varargin)
  % Show a matrix in colours that span its values.
  % imagesc(C), imagesc(x, y, C), imagesc(..., [low high]), imagesc(ax, ...), imagesc(..., name, value)
  % x and y give the centres of the first and the last pixels.
  % Example:
  %   imagesc([0 1], [0 2], magic(5), [0 30]);
  h = compat_image(varargin, 'scaled');
  if nargout > 0
    varargout = {h};
  end
end
