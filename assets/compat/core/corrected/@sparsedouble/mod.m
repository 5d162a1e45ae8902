function varargout = mod(varargin)
  % Apply mod to a sparse matrix, by way of a full copy.
  varargout = compat_sparse_via_full('mod', nargout, varargin);
end
