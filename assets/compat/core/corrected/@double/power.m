function C = power(A, B)
  % Raise elements to powers. Nelson's own is inexact for a negative base: (-3) .^ 2 is above 9.
  if isscalar(B) && B == 2
    C = A .* A;
  elseif A >= 0
    C = builtin('power', A, B);
  else
    C = compat_signed_power(A, B);
  end
end
