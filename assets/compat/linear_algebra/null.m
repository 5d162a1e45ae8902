function Z = null(A, option)
  % Return a basis for the null space of a matrix.
  % Z = null(A) and null(A, tol) are orthonormal, from the SVD. null(A, 'rational') comes from the row echelon form.
  % Example:
  %   Z = null([1, 2, 3; 4, 5, 6]);
  narginchk(1, 2);
  A = compat_matrix('null', A, false);
  [m, n] = size(A);
  Z = eye(n);
  if isempty(A)
    return
  end
  if nargin > 1 && ~isnumeric(option)
    compat_full_name('null', 'option', option, {'rational'});
    [R, pivots] = rref(A);
    Z(pivots, :) = Z(pivots, :) - R(1:numel(pivots), :);
    Z(:, pivots) = [];
    return
  end
  if m > n
    [~, S, V] = svd(A, 'econ');
  else
    [~, S, V] = svd(A);
  end
  values = diag(S(1:min(m, n), 1:min(m, n)));
  if nargin < 2
    option = max(m, n) * eps(values(1));
  end
  Z = V(:, nnz(values > option) + 1:n);
end
