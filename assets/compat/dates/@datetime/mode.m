function varargout = mode(x, varargin)
  % The most frequent element.
  varargout = compat_wrapped_apply(@mode, {x}, varargin, nargout);
end
