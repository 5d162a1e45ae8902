function y = expint(x)
  % Return the exponential integral E1, the integral of exp(-t) / t from x to infinity.
  % y = expint(x), for real or complex x. On the negative axis it is -Ei(-x) - pi * 1i.
  % Method: the power series near zero and near the negative axis, and a continued fraction elsewhere.
  % Example:
  %   y = expint([0.5, 1, 2]);
  [x, ~, form] = compat_pair('expint', x, 0);
  y = NaN(size(x));
  % The series loses about exp(abs(x) + real(x)) to cancellation, and the fraction is slow where that is small.
  near = abs(x) + real(x) < 3 & abs(x) < 50;
  far = isfinite(x) & ~near;
  if any(near)
    z = x(near);
    term = z;
    total = z;
    for k = 2:ceil(20 + 2.6 * max(abs(z)))
      term = -term .* z / k;
      total = total + term / k;
    end
    y(near) = total - 0.57721566490153286 - log(abs(z)) - 1i * atan2(imag(z) + 0, real(z));
  end
  if any(far)
    z = x(far);
    tail = zeros(size(z));
    for k = 80:-1:1
      % Far out a few terms do, and more of them would put poles on the negative axis there.
      used = k <= 12 | abs(z) < 50;
      tail(used) = k ^ 2 ./ (z(used) + 2 * k + 1 - tail(used));
    end
    y(far) = exp(-z) ./ (z + 1 - tail) - 1i * pi * (imag(z) == 0 & real(z) < 0);
  end
  y(x == Inf) = 0;
  y = cast(reshape(y, form.size), form.class);
end
