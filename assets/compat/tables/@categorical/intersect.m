function varargout = intersect(a, b, varargin)
  % The elements that are in both arrays.
  varargout = compat_wrapped_apply(@intersect, {a, b}, varargin, nargout);
end
