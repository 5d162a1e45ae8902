function varargout = std(x, varargin)
  % The standard deviation of durations.
  varargout = compat_wrapped_apply(@std, {x}, varargin, nargout);
end
