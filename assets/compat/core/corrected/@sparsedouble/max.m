function varargout = max(varargin)
  % Apply max to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('max', nargout, varargin);
end
