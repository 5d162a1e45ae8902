function varargout = find(S, varargin)
  % Find the nonzero elements of a sparse matrix.
  varargout = compat_sparse_find(S, nargout, varargin{:});
end
