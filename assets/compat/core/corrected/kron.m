function K = kron(A, B)
  % Find the Kronecker product of two matrices.
  % kron(A, B), which is sparse if either is
  % Example:
  %   kron(eye(2), [1 2; 3 4])
  if ndims(A) > 2 || ndims(B) > 2
    compat_stat_error('kron', 'the inputs must be matrices.');
  end
  [m, n] = size(A);
  [p, q] = size(B);
  if issparse(A) || issparse(B)
    [ia, ja, a] = compat_triplets(A);
    [ib, jb, b] = compat_triplets(B);
    inA = ones(size(b)) * (1:numel(a));
    inB = (1:numel(b)).' * ones(1, numel(a));
    [inA, inB] = deal(inA(:), inB(:));
    K = sparse((ia(inA) - 1) * p + ib(inB), (ja(inA) - 1) * q + jb(inB), a(inA) .* b(inB), m * p, n * q);
  elseif isempty(A) || isempty(B)
    K = zeros(m * p, n * q);
  else
    K = A(ceil((1:m * p) / p), ceil((1:n * q) / q)) .* repmat(B, m, n);
  end
end
