function varargout = cumsum(x, varargin)
  % The running sums of durations.
  varargout = compat_wrapped_apply(@cumsum, {x}, varargin, nargout);
end
