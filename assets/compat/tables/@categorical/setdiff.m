function varargout = setdiff(a, b, varargin)
  % The elements of a that are not in b.
  varargout = compat_wrapped_apply(@setdiff, {a, b}, varargin, nargout);
end
