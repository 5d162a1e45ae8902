function varargout = inv(varargin)
  % Apply inv to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('inv', nargout, varargin);
end
