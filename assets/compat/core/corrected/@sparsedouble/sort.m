function varargout = sort(varargin)
  % Apply sort to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('sort', nargout, varargin);
end
