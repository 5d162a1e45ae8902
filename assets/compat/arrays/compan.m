function A = compan(p)
  % Make the companion matrix of a polynomial, whose eigenvalues are its roots.
  % A = compan(p)
  % Example:
  %   compan([1 0 -7 6])
  if ~isfloat(p) || ~isvector(p)
    compat_stat_error('compan', 'the coefficients must be a vector of doubles or singles.');
  end
  degree = numel(p) - 1;
  A = zeros(0, 0, class(p));
  if degree > 0
    A = [-reshape(p(2:end), 1, degree) / p(1); eye(degree - 1, degree)];
  end
end
