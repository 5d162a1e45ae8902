function y = atanh(x)
  % Find the inverse hyperbolic tangent.
  % atanh(x), which is complex outside [-1, 1]
  % Example:
  %   atanh([0.5 2])
  if isreal(x) && ~any(abs(x(:)) > 1)
    y = builtin('atanh', x);
    return
  end
  compat_used('atanh');
  a = real(x);
  b = imag(x);
  turn = atan2(2 * b, (1 - a) .* (1 + a) - b .* b) / 2;
  turn = compat_where(turn, b == 0 & abs(a) > 1, sign(a) * pi / 2);
  growth = log1p(4 * abs(a) ./ ((1 - abs(a)) .^ 2 + b .* b)) / 4;
  growth(isinf(x)) = 0;
  turn(isnan(a) & b == 0) = 0;
  y = complex(sign(a) .* growth, turn);
end
