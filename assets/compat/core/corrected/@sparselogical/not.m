function C = not(S)
  % Compute ~S for a sparse matrix.
  C = sparse(compat_dense('not', S) == 0);
end
