function C = mpower(A, p)
  % Compute A ^ p with a sparse matrix, by repeated squaring if p is a positive whole number.
  p = full(p);
  if ~compat_stat_is_count(p, 1)
    C = sparse(compat_dense('mpower', A) ^ p);
  elseif p == 1
    C = A;
  elseif mod(p, 2) == 1
    C = A * A ^ (p - 1);
  else
    C = (A * A) ^ (p / 2);
  end
end
