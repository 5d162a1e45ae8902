function A = sprandsym(n, density, rc, kind)
  % Return a random sparse symmetric matrix.
  % A = sprandsym(S) has the pattern of the lower triangle of S. sprandsym(n, density) has normal values.
  % sprandsym(n, density, rc) has the reciprocal condition number rc, or the eigenvalues rc if that is a vector.
  % sprandsym(n, density, rc, 1) is positive definite too. The kinds 2 and 3 are not supported.
  % Method: with rc, random plane rotations of a diagonal matrix.
  % Example:
  %   A = sprandsym(20, 0.2, 0.1, 1);
  if nargin == 1
    [i, j] = find(n);
    n = size(n, 1);
  elseif nargin == 2
    places = unique(ceil(rand(round(min(density, 1) * n ^ 2), 1) * n ^ 2)) - 1;
    i = mod(places, n) + 1;
    j = floor(places / n) + 1;
  end
  if nargin < 3
    lower = i >= j;
    A = sparse(i(lower), j(lower), randn(nnz(lower), 1) ./ (1 + (i(lower) == j(lower))), n, n);
    A = A + A';
    return
  elseif nargin > 3 && ~isequal(kind, 1)
    error('sprandsym:kind', 'sprandsym: only kind 1 is supported.');
  end
  values = rc(:);
  if isscalar(rc)
    values = rc .^ ((0:n - 1)' / max(n - 1, 1));
    if nargin < 4
      values = values .* sign(randn(n, 1));
    end
  end
  A = sparse(1:numel(values), 1:numel(values), values, n, n);
  wanted = 0.98 * min(density, 1) * n ^ 2;
  % The bound on the turns is for a multiple of the identity, which no rotation fills.
  for turn = 1:200 * (n > 1)
    if nnz(A) >= wanted
      break
    end
    pairs = min(floor(n / 2), ceil((wanted - nnz(A)) * n / (8 * max(nnz(A), n))));
    order = randperm(n);
    p = order(1:pairs);
    q = order(pairs + 1:2 * pairs);
    angle = 2 * pi * rand(1, pairs);
    R = sparse([order, p, q], [order, q, p], [cos([angle, angle]), ones(1, n - 2 * pairs), sin([angle, -angle])], n, n);
    A = R * A * R';
  end
  A = (A + A') / 2;
end
