function C = sign(S)
  % Apply sign to a sparse matrix.
  C = compat_sparse_map('sign', S);
end
