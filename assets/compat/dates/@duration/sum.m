function varargout = sum(x, varargin)
  % Add up durations.
  varargout = compat_wrapped_apply(@sum, {x}, varargin, nargout);
end
