function varargout = plot3(varargin)
  % Draw lines through points in three dimensions.
  % plot3(x, y, z) or plot3(x, y, z, 'r--o'), and the other forms of plot
  % Example:
  %   plot3(cos(0:0.1:9), sin(0:0.1:9), 0:0.1:9);
  made = compat_plot('plot3', varargin, 3, '');
  varargout = {};
  if nargout > 0
    varargout = {made};
  end
end
