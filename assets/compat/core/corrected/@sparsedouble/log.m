function varargout = log(varargin)
  % Apply log to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('log', nargout, varargin);
end
