function Y = expm1(X)
  % Give exp(X) - 1, with full precision where X is near zero.
  % Y = expm1(X)
  % Small values use the identity exp(x) - 1 = 2 * exp(x / 2) * sinh(x / 2).
  % Example:
  %   expm1(1e-20)
  Y = exp(X) - 1;
  small = abs(X) < 1;
  if any(small(:))
    Y(small) = 2 * exp(X(small) / 2) .* sinh(X(small) / 2);
  end
end
