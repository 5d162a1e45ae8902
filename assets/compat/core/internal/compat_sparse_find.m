function outputs = compat_sparse_find(S, wanted, count, direction)
  % Do the work of find for a sparse matrix, and return the wanted number of outputs in a cell.
  [i, j, v] = compat_triplets(S);
  if islogical(S)
    v = v ~= 0;
  end
  outputs = {i, j, v};
  if wanted < 2
    outputs = {i + size(S, 1) * (j - 1)};
  end
  kept = 1:numel(i);
  if nargin > 3 && strcmpi(direction, 'last')
    kept = kept(max(1, numel(i) - count + 1):numel(i));
  elseif nargin > 2
    kept = 1:min(count, numel(i));
  end
  shape = [numel(kept), 1];
  if size(S, 1) == 1
    shape = [1, numel(kept)];
  end
  for k = 1:numel(outputs)
    column = outputs{k};
    outputs{k} = reshape(column(kept), shape);
  end
end
