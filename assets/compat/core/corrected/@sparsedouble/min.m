function varargout = min(varargin)
  % Apply min to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('min', nargout, varargin);
end
