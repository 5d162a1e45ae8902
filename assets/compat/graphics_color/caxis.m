function varargout = caxis(varargin)
  % Set or read the values at the two ends of the colormap. It is the older name of clim.
  % Example:
  %   imagesc(magic(4));
  %   caxis([0 20]);
  if nargout > 0 || nargin == 0
    varargout = {clim(varargin{:})};
  else
    clim(varargin{:});
  end
end
