function varargout = diff(x, varargin)
  % The differences between neighbouring durations.
  varargout = compat_wrapped_apply(@diff, {x}, varargin, nargout);
end
