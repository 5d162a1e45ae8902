function varargout = fillmissing(x, method, varargin)
  % Fill the missing elements, as for numbers.
  [x, filled] = compat_wrapped_fill(x, method, varargin);
  varargout = {x, filled};
end
