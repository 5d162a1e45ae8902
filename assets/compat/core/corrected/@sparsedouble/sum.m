function total = sum(S, varargin)
  % Sum the elements of a sparse matrix.
  total = compat_sparse_sum(S, varargin);
end
