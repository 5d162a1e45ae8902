function varargout = bubblechart3(varargin)
  % Bubble chart in three dimensions.
  % b = bubblechart3(ax, x, y, z, sizes, c, name, value), with the forms of bubblechart
  % Example:
  %   bubblechart3(1:4, [2 4 3 5], [1 3 2 4], [10 200 50 120]);
  varargout = compat_scatter('bubblechart3', varargin, nargout);
end
