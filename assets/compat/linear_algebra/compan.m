function A = compan(p)
  % Return the companion matrix of a polynomial, whose eigenvalues are its roots.
  % A = compan(p)
  % Example:
  %   A = compan([1, -3, 2]);
  if ~isvector(p)
    error('compan:vector', 'compan: the coefficients must be a vector.');
  end
  n = numel(p) - 1;
  A = [];
  if n > 0
    A = [reshape(-p(2:end) / p(1), 1, []); eye(n - 1, n)];
  end
end
