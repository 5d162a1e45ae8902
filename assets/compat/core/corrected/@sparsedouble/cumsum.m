function varargout = cumsum(varargin)
  % Apply cumsum to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('cumsum', nargout, varargin);
end
