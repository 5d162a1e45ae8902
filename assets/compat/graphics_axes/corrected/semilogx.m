function varargout = semilogx(varargin)
  % Draw lines on a logarithmic x axis.
  % It takes the forms of plot. Points that are not positive are left out.
  % Example:
  %   semilogx([1 10 100], [2 40 300]);
  made = compat_plot('semilogx', varargin, 2, 'X');
  varargout = {};
  if nargout > 0
    varargout = {made};
  end
end
