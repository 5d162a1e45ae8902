function C = compat_sparse_binary(name, A, B)
  % Apply an elementwise function to two matrices, of which one at least is sparse.
  % Where the function keeps zeros, only the stored elements are computed.
  adds = any(strcmp(name, {'plus', 'minus'}));
  if adds && ~(issparse(A) && issparse(B))
    C = compat_elementwise(name, double(compat_dense(name, A)), double(compat_dense(name, B)));
  elseif isscalar(B) && feval(name, 0, double(full(B))) == 0
    [i, j, a] = compat_triplets(A);
    C = compat_sparse_binary_at(name, i, j, a, double(full(B)), size(A));
  elseif isscalar(A) && feval(name, double(full(A)), 0) == 0
    [i, j, b] = compat_triplets(B);
    C = compat_sparse_binary_at(name, i, j, double(full(A)), b, size(B));
  elseif isequal(size(A), size(B)) && feval(name, 0, 0) == 0
    C = compat_sparse_binary_merged(name, A, B);
  elseif compat_sparse_binary_scales(name, A, B)
    [i, j, a] = compat_triplets(A);
    b = double(B(min(i, size(B, 1)) + size(B, 1) * (min(j, size(B, 2)) - 1)));
    C = compat_sparse_binary_at(name, i, j, a, b(:), size(A));
  elseif strcmp(name, 'times') && compat_sparse_binary_scales(name, B, A)
    C = compat_sparse_binary(name, B, A);
  else
    C = sparse(compat_elementwise(name, double(compat_dense(name, A)), double(compat_dense(name, B))));
  end
end

function tf = compat_sparse_binary_scales(name, S, F)
  % Tell whether the full F only scales the rows, columns or elements of the sparse S.
  tf = ~issparse(F) && ndims(F) == 2 && ~isempty(F) && nnz(S) > 0 && all(size(F) == size(S) | size(F) == 1) ...
       && allfinite(F) && (strcmp(name, 'times') || strcmp(name, 'rdivide') && all(F(:) ~= 0));
end

function C = compat_sparse_binary_merged(name, A, B)
  [ia, ja, va] = compat_triplets(A);
  [ib, jb, vb] = compat_triplets(B);
  m = size(A, 1);
  [i, j] = compat_triplets(sparse([ia; ib], [ja; jb], 1, m, size(A, 2)));
  a = zeros(size(i));
  b = a;
  if ~isempty(i)
    [places, order] = sort([ia + m * (ja - 1); ib + m * (jb - 1)]);
    slots = order;
    slots(order) = cumsum(double(places ~= [0; reshape(places(1:end - 1), [], 1)]));
    a(slots(1:numel(va))) = va;
    b(slots(numel(va) + 1:end)) = vb;
  end
  C = compat_sparse_binary_at(name, i, j, a, b, size(A));
end

function C = compat_sparse_binary_at(name, i, j, a, b, shape)
  if isempty(i)
    C = sparse(shape(1), shape(2));
    if islogical(feval(name, 0, 0))
      C = logical(C);
    end
  else
    C = sparse(i, j, feval(name, a, b), shape(1), shape(2));
  end
end
