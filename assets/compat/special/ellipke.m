function varargout = ellipke(m, tolerance)
  % Return the complete elliptic integrals of the first and the second kind.
  % [K, E] = ellipke(m), ellipke(m, tol), for the parameter m = k ^ 2 <= 1
  % Method: the arithmetic-geometric mean.
  % Example:
  %   [K, E] = ellipke(0.5);
  if nargin < 2
    tolerance = eps;
  end
  if ~isfloat(m) || ~isreal(m) || any(m(:) > 1)
    error('ellipke:domain', 'ellipke: m must be real and at most 1.');
  end
  a = ones(size(m));
  b = sqrt(1 - double(m) .* (m ~= 1));
  total = double(m) / 2;
  weight = 1;
  gap = a;
  while any(abs(gap(:)) > max(tolerance, eps) * a(:))
    gap = (a - b) / 2;
    middle = (a + b) / 2;
    b = sqrt(a .* b);
    a = middle;
    total = total + weight * gap .^ 2;
    weight = 2 * weight;
  end
  K = cast(pi ./ (2 * a), class(m));
  E = K .* (1 - total);
  K(m == 1) = Inf;
  E(m == 1) = 1;
  varargout = {K, E};
end
