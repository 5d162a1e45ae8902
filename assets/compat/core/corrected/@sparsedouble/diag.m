function D = diag(S, k)
  % Take a diagonal from a sparse matrix, or make one from a sparse vector.
  if nargin < 2
    k = 0;
  end
  [i, j, v] = compat_triplets(S);
  if isvector(S)
    place = i + j - 1;
    D = sparse(place + max(-k, 0), place + max(k, 0), v, numel(S) + abs(k), numel(S) + abs(k));
  else
    on = j - i == k;
    count = max(0, min(size(S, 1) - max(-k, 0), size(S, 2) - max(k, 0)));
    D = sparse(i(on) - max(-k, 0), 1, v(on), count, 1);
  end
end
