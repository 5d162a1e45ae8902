function varargout = union(a, b, varargin)
  % The elements that are in either array.
  varargout = compat_wrapped_apply(@union, {a, b}, varargin, nargout);
end
