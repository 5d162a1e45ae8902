function N = vecnorm(A, p, dim)
  % Find the norm of each vector along a dimension.
  % vecnorm(A), vecnorm(A, p), vecnorm(A, p, dim), where p is positive or Inf
  % Example:
  %   vecnorm([3 4; 6 8], 2, 2)
  if nargin < 2
    p = 2;
  end
  if nargin < 3
    dim = compat_stat_dims('vecnorm', A, {});
  end
  if ~isfloat(A)
    compat_stat_error('vecnorm', 'the input must be double or single.');
  elseif ~(isnumeric(p) && isscalar(p) && p > 0)
    compat_stat_error('vecnorm', 'p must be a positive number or Inf.');
  end
  A = abs(full(A));
  if isempty(A)
    N = sum(A, dim);
  elseif p == 2
    N = sqrt(sum(A .* A, dim));
  elseif p < Inf
    N = sum(A .^ p, dim) .^ (1 / p);
  else
    N = max(A, [], dim, 'includenan');
  end
end
