function n = norm(S, p)
  % Find the norm of a sparse vector or matrix.
  if nargin < 2
    p = 2;
  end
  if isvector(S)
    n = norm(full(S), p);
  elseif strcmpi(p, 'fro')
    [~, ~, v] = compat_triplets(S);
    n = norm([0; v]);
  elseif isequal(p, 1)
    n = norm(full(sum(abs(S), 1)), Inf);
  elseif isequal(p, Inf) || strcmpi(p, 'inf')
    n = norm(full(sum(abs(S), 2)), Inf);
  else
    n = norm(compat_dense('norm', S), p);
  end
end
