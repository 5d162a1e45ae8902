function varargout = loglog(varargin)
  % Draw lines on logarithmic x and y axes.
  % It takes the forms of plot. Points that are not positive are left out.
  % Example:
  %   loglog([1 10 100], [2 40 300]);
  made = compat_plot('loglog', varargin, 2, 'XY');
  varargout = {};
  if nargout > 0
    varargout = {made};
  end
end
