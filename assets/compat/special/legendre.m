function P = legendre(n, x, normalization)
  % Return the associated Legendre functions of degree n, and of the orders 0 to n.
  % P = legendre(n, x), legendre(n, x, normalization) with 'unnorm' (default), 'sch' or 'norm'
  % x is real and within [-1, 1]. P has a row for each order.
  % Method: recurrence in the degree, on the fully normalized functions.
  % Example:
  %   P = legendre(2, [0, 0.1, 0.2]);
  narginchk(2, 3);
  if nargin < 3
    normalization = 'unnorm';
  end
  normalization = compat_full_name('legendre', 'normalization', normalization, {'unnorm', 'sch', 'norm'});
  if ~isscalar(n) || n < 0 || n ~= fix(n) || n > 1800
    error('legendre:degree', 'legendre: the degree must be a whole number from 0 to 1800.');
  elseif ~isreal(x) || any(abs(x(:)) > 1)
    error('legendre:domain', 'legendre: x must be real and within [-1, 1].');
  end
  n = double(n);
  t = reshape(double(x), 1, []);
  sine = sqrt((1 - t) .* (1 + t));
  across = ones(size(t));
  P = across / sqrt(2);
  older = zeros(0, numel(t));
  for degree = 1:n
    m = (0:degree - 1)';
    rise = sqrt((4 * degree ^ 2 - 1) ./ (degree ^ 2 - m .^ 2));
    fall = sqrt(((degree - 1) ^ 2 - m .^ 2) / abs(4 * (degree - 1) ^ 2 - 1));
    newer = [(rise * t) .* P - ((rise .* fall) * across) .* [older; 0 * across]; sqrt(1 + 0.5 / degree) * sine .* P(end, :)];
    older = P;
    P = newer;
  end
  m = (1:n)';
  if strcmp(normalization, 'sch')
    P = P .* ([1; sqrt(2) * ones(n, 1)] * across) / sqrt(n + 0.5);
  elseif strcmp(normalization, 'unnorm')
    vanishes = P == 0;
    P = P .* (cumprod([1; -sqrt((n + m) .* (n - m + 1))]) * across) / sqrt(n + 0.5);
    P(vanishes) = 0;
  end
  if n == 0
    P = reshape(P, size(x));
  elseif ~isvector(x)
    P = reshape(P, [n + 1, size(x)]);
  end
  P = cast(P, class(x));
end
