function varargout = unique(x, varargin)
  % The distinct elements.
  varargout = compat_wrapped_apply(@unique, {x}, varargin, nargout);
end
