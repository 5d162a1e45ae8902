function varargout = chol(A, triangle)
  % Return the Cholesky factor of a symmetric positive definite matrix.
  % R = chol(A) with R' * R = A, L = chol(A, 'lower'); only that triangle of A is read.
  % [R, p] = chol(...) raises no error: p is 0, or the first pivot that is not positive, and R has p - 1 rows.
  % Example:
  %   [L, p] = chol([4, 2; 2, 3], 'lower');
  if nargin == 1 && nargout < 2 && ~issparse(A) && isequal(A, A')
    varargout = {builtin('chol', A)};
    return
  end
  compat_used('chol');
  isLower = nargin > 1 && strcmp(compat_full_name('chol', 'triangle', triangle, {'lower', 'upper'}), 'lower');
  F = compat_matrix('chol', A, true);
  if isLower
    F = F';
  end
  F = triu(F) + triu(F, 1)';
  % Bisect for the largest leading block that is positive definite.
  good = 0;
  bad = size(F, 1) + 1;
  order = bad - 1;
  R = [];
  while bad - good > 1
    try
      R = builtin('chol', F(1:order, 1:order));
      good = order;
    catch
      bad = order;
    end
    order = floor((good + bad) / 2);
  end
  failed = bad * (good < size(F, 1));
  if failed > 0 && nargout < 2
    error('chol:notPositiveDefinite', 'chol: the matrix must be positive definite.');
  end
  if isLower
    R = R';
  end
  if issparse(A)
    R = sparse(R);
  end
  varargout = {R, failed};
end
