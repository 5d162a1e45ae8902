function y = psi(k, x)
  % Return the digamma function, or one of its derivatives.
  % y = psi(x), psi(k, x) for derivative k; x is real and not negative.
  % Method: recurrence upwards, and then the asymptotic series (DLMF 5.11.2 and 5.15.8).
  % Example:
  %   y = psi([0.5, 1, 2]);
  if nargin < 2
    x = k;
    k = 0;
  end
  if ~isreal(x) || any(x(:) < 0) || ~isscalar(k) || k < 0 || k ~= fix(k)
    error('psi:domain', 'psi: x must be real and not negative, and k one whole number, 0 or more.');
  end
  far = x + 15 + k;
  total = far .^ (-k - 1) / 2;
  for shift = 14 + k:-1:0
    total = total + (x + shift) .^ (-k - 1);
  end
  bernoulli = [1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6];
  for j = 1:7
    total = total + bernoulli(j) * prod(k + 1:k + 2 * j - 1) / prod(1:2 * j) * far .^ (-2 * j - k);
  end
  if k == 0
    y = log(far) - total;
  else
    y = (-1) ^ (k + 1) * prod(1:k) * (total + far .^ (-k) / k);
  end
end
