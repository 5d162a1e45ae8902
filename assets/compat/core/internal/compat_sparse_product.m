function C = compat_sparse_product(A, B)
  % Multiply two matrices, of which one at least is sparse, in time that grows with the number of products.
  if isscalar(A) || isscalar(B)
    C = compat_sparse_binary('times', A, B);
  elseif size(A, 2) ~= size(B, 1) || ndims(A) > 2 || ndims(B) > 2
    compat_stat_error('mtimes', 'the columns of a %s matrix do not match the rows of a %s one.', ...
                      mat2str(size(A)), mat2str(size(B)));
  elseif ~issparse(A)
    C = compat_sparse_product_full(B.', A.').';
  elseif ~issparse(B)
    C = compat_sparse_product_full(A, B);
  else
    C = compat_sparse_product_both(A, B);
  end
end

function C = compat_sparse_product_full(S, F)
  [i, j, v] = IJV(S);
  rows = size(S, 1);
  C = zeros(rows, size(F, 2));
  if ~isempty(v)
    v = double(v);
    for k = 1:size(F, 2)
      C(:, k) = full(sparse(i, 1, v .* double(F(j, k)), rows, 1));
    end
  end
end

function C = compat_sparse_product_both(A, B)
  % Each element B(k, j) scales column k of A into column j.
  [ia, ja, a] = compat_triplets(A);
  [ib, jb, b] = compat_triplets(B);
  C = sparse(size(A, 1), size(B, 2));
  if isempty(a) || isempty(b)
    return
  end
  heights = full(sparse(ja, 1, 1, size(A, 2), 1));
  before = cumsum(heights) - heights;
  used = find(heights(ib) > 0);
  if isempty(used)
    return
  end
  counts = heights(ib(used));
  starts = cumsum(counts) - counts + 1;
  run = zeros(sum(counts), 1);
  run(starts) = 1;
  run = cumsum(run);
  inB = used(run);
  inA = before(ib(inB)) + (1:numel(run)).' - starts(run) + 1;
  C = sparse(ia(inA), jb(inB), a(inA) .* b(inB), size(A, 1), size(B, 2));
end
