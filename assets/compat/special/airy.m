function y = airy(k, z, scale)
  % Return an Airy function or its derivative.
  % y = airy(z), airy(k, z) with k = 0 for Ai, 1 for Ai', 2 for Bi, or 3 for Bi'
  % airy(k, z, 1) scales Ai by exp(zeta) and Bi by exp(-abs(real(zeta))), where zeta = 2 / 3 * z ^ (3 / 2).
  % Method: Bessel functions of order 1/3 and 2/3 (DLMF 9.6).
  % Example:
  %   y = airy(0, -10:0.5:2);
  narginchk(1, 3);
  if nargin == 1
    z = k;
    k = 0;
  end
  if ~isscalar(k) || ~any(k == 0:3)
    error('airy:kind', 'airy: k must be 0, 1, 2 or 3.');
  end
  isScaled = nargin > 2 && scale;
  [z, ~, form] = compat_pair('airy', z, 0);
  k = double(k);
  derived = mod(k, 2);
  nu = (1 + derived) / 3;
  left = real(z) < 0;
  w = z .* (1 - 2 * left);
  zeta = 2 / 3 * w .* sqrt(w);
  y = zeros(size(z));
  if any(left)
    weights = [1 / 3, 1 / 3; 1 / 3, -1 / 3; [-1, 1; 1, 1] / sqrt(3)];
    y(find(left)) = [besselj(nu, zeta(left), isScaled), besselj(-nu, zeta(left), isScaled)] * weights(k + 1, :)';
    if isScaled && k < 2
      principal = 2 / 3 * z(left) .* sqrt(z(left));
      y(find(left)) = y(left) .* exp(principal + abs(real(principal)));
    end
  end
  if k < 2
    y(find(~left)) = besselk(nu, zeta(~left), isScaled) * (1 - 2 * derived) / (pi * sqrt(3));
  else
    y(find(~left)) = (besseli(nu, zeta(~left), isScaled) + besseli(-nu, zeta(~left), isScaled)) / sqrt(3);
  end
  y = y .* sqrt(w) .^ (1 + derived);
  atZero = [3 ^ (-2 / 3) / gamma(2 / 3), -3 ^ (-1 / 3) / gamma(1 / 3)];
  atZero = [atZero, sqrt(3) * abs(atZero)];
  y(abs(z) < 1e-20) = atZero(k + 1);
  y = cast(reshape(y, form.size), form.class);
end
