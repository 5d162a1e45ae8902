function t = trace(S)
  % Sum the diagonal of a sparse matrix.
  if size(S, 1) ~= size(S, 2)
    compat_stat_error('trace', 'the matrix must be square.');
  end
  t = sum(full(diag(S)));
end
