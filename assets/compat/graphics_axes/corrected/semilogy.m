function varargout = semilogy(varargin)
  % Draw lines on a logarithmic y axis.
  % It takes the forms of plot. Points that are not positive are left out.
  % Example:
  %   semilogy([1 10 100], [2 40 300]);
  made = compat_plot('semilogy', varargin, 2, 'Y');
  varargout = {};
  if nargout > 0
    varargout = {made};
  end
end
