function varargout = abs(x, varargin)
  % The lengths of durations, without their signs.
  varargout = compat_wrapped_apply(@abs, {x}, varargin, nargout);
end
