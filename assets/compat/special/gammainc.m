function y = gammainc(x, a, tail)
  % Return the regularized incomplete gamma function.
  % y = gammainc(x, a), gammainc(x, a, tail) with 'lower' (default), 'upper', 'scaledlower' or 'scaledupper'
  % x and a are real and not negative. The scaled forms are multiplied by gamma(a + 1) * exp(x) / x ^ a.
  % Method: the power series below x = a + 1, and Legendre's continued fraction above.
  % Example:
  %   p = gammainc([0.5, 1, 2], 3);
  narginchk(2, 3);
  if nargin < 3
    tail = 'lower';
  end
  tail = compat_full_name('gammainc', 'tail', tail, {'lower', 'upper', 'scaledlower', 'scaledupper'});
  [x, a, form] = compat_pair('gammainc', x, a);
  if ~isreal(x) || ~isreal(a) || any(a < 0) || any(x < 0)
    error('gammainc:domain', 'gammainc: x and a must be real and not negative.');
  end
  % Each method gives the scaled value of one tail; the other tail is its complement.
  scaled = NaN(size(x));
  isLower = x < a + 1;
  near = isLower & isfinite(a);
  far = x >= a + 1 & isfinite(x);
  scaled(find(near)) = gammainc_series(x(near), a(near));
  scaled(find(far)) = gammainc_fraction(x(far), a(far));
  scaled(isinf(x) & isfinite(a)) = 0;
  scaled(isinf(a) & isfinite(x)) = 1;
  weight = gammainc_weight(x, a);
  other = isLower ~= any(strcmp(tail, {'lower', 'scaledlower'}));
  if tail(1) == 's'
    y = scaled;
    y(find(other)) = 1 ./ weight(other) - scaled(other);
  else
    y = min(scaled .* weight, 1);
    y(isnan(scaled)) = NaN;
    y(find(other)) = 1 - y(other);
    y(a == 0 & ~isnan(x)) = double(strcmp(tail, 'lower'));
  end
  y = cast(reshape(y, form.size), form.class);
end

function total = gammainc_series(x, a)
  term = ones(size(x));
  total = term;
  while any(term > eps / 8 * total)
    a = a + 1;
    term = term .* x ./ a;
    total = total + term;
  end
end

function value = gammainc_fraction(x, a)
  % Steed's method sums the differences of successive convergents.
  b = x + 1 - a;
  d = 1 ./ b;
  term = d;
  value = d;
  k = 0;
  while any(abs(term) > eps / 8 * abs(value))
    k = k + 1;
    b = b + 2;
    product = k * (k - a) .* d;
    d = 1 ./ (b - product);
    term = term .* product .* d;
    value = value + term;
  end
  value = a .* value;
end

function weight = gammainc_weight(x, a)
  % x ^ a * exp(-x) / gamma(a + 1). For large a, Stirling's series avoids the cancellation of huge logarithms.
  power = a .* log(x);
  power(a == 0) = 0;
  weight = exp(power - x - gammaln(a + 1));
  large = a > 20 & x > a / 2;
  if any(large)
    n = a(large);
    excess = (x(large) - n) ./ n;
    r = 1 ./ n .^ 2;
    stirling = (1 / 12 - r .* (1 / 360 - r .* (1 / 1260 - r .* (1 / 1680 - r / 1188)))) ./ n;
    weight(large) = exp(n .* (log1p(excess) - excess) - stirling) ./ sqrt(2 * pi * n);
  end
  weight(isinf(x) | isinf(a)) = 0;
end
