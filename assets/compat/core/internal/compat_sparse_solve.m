function X = compat_sparse_solve(A, B)
  % Do the work of A \ B when either is sparse.
  % A large square matrix is eliminated along its band, with partial pivoting; any other is made full.
  if isscalar(A)
    X = B ./ A;
    return
  elseif size(A, 1) ~= size(B, 1)
    compat_stat_error('mldivide', 'the matrices must have the same number of rows.');
  end
  [i, j, v] = compat_triplets(A);
  band = max([32; abs(i - j)]);
  n = size(A, 1);
  right = double(compat_dense('mldivide', B));
  if n == size(A, 2) && n > 4 * band && n * band <= 5e7
    X = compat_sparse_solve_banded(i, j, v, band, right);
  else
    X = (+double(compat_dense('mldivide', A))) \ (+right);
  end
  if issparse(A) && issparse(B)
    X = sparse(X);
  end
end

function X = compat_sparse_solve_banded(i, j, v, band, B)
  % In blocks as wide as the band the matrix is tridiagonal. Ones on the diagonal fill up the last block.
  [n, columns] = size(B);
  blocks = ceil(n / band);
  filler = (n + 1:blocks * band).';
  [i, order] = sort([i; filler]);
  j = [j; filler];
  v = [v; ones(size(filler))];
  B = [B; zeros(numel(filler), columns)];
  ends = [0; cumsum(full(sparse(ceil(i / band), 1, 1, blocks, 1)))];
  top = 1:band;
  pivots = cell(1, blocks);
  rests = cell(1, blocks);
  for k = 1:blocks
    at = ends(k) + 1:ends(k + 1);
    rows = zeros(band, 3 * band);
    rows(i(at) - (k - 1) * band + band * (j(order(at)) - (k - 2) * band - 1)) = v(order(at));
    rows = [rows, B((k - 1) * band + top, :)];
    if k == 1
      carried = rows(:, band + 1:end);
    else
      W = [carried(:, 1:2 * band), zeros(band), carried(:, 2 * band + 1:end); rows];
      [L, U, P] = lu(W(:, top));
      W = W(P * (1:2 * band).', band + 1:end);
      rest = (+L(top, :)) \ (+W(top, :));
      carried = W(band + top, :) - L(band + top, :) * rest;
      pivots{k - 1} = U;
      rests{k - 1} = rest;
    end
  end
  X = zeros((blocks + 1) * band, columns);
  X((blocks - 1) * band + top, :) = (+carried(:, top)) \ (+carried(:, 2 * band + 1:end));
  for k = blocks - 1:-1:1
    rest = rests{k};
    known = rest(:, 1:2 * band) * X(k * band + (1:2 * band), :);
    X((k - 1) * band + top, :) = (pivots{k} + 0) \ (rest(:, 2 * band + 1:end) - known);
  end
  X = X(1:n, :);
end
