function X = lsqminnorm(A, B, varargin)
  % Return the least-squares solution of A * X = B that has the least norm.
  % X = lsqminnorm(A, B), lsqminnorm(A, B, tol), lsqminnorm(..., 'warn' or 'nowarn')
  % Method: the SVD, in which singular values up to tol count as zero.
  % Example:
  %   x = lsqminnorm([2, 3], 8);
  A = compat_matrix('lsqminnorm', A, false);
  B = compat_matrix('lsqminnorm', B, false);
  if size(A, 1) ~= size(B, 1)
    error('lsqminnorm:size', 'lsqminnorm: A and B must have the same number of rows.');
  end
  X = zeros(size(A, 2), size(B, 2));
  if isempty(A)
    return
  end
  [U, S, V] = svd(A, 'econ');
  tolerance = max(size(A)) * eps(S(1, 1));
  warns = false;
  for k = 1:numel(varargin)
    if isnumeric(varargin{k})
      tolerance = varargin{k};
    else
      warns = strcmp(compat_full_name('lsqminnorm', 'option', varargin{k}, {'warn', 'nowarn'}), 'warn');
    end
  end
  r = nnz(diag(S) > tolerance);
  if warns && r < min(size(A))
    warning('lsqminnorm:rankDeficientMatrix', sprintf('lsqminnorm: the matrix is rank deficient, with rank %d.\n', r));
  end
  if r > 0
    X = V(:, 1:r) * (diag(1 ./ diag(S(1:r, 1:r))) * (U(:, 1:r)' * B));
  end
end
