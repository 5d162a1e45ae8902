function varargout = size(x, varargin)
  % The size of the array.
  varargout = compat_size_outputs(size(compat_unwrap(x)), varargin, nargout);
end
