function C = mpower(A, B)
  % Raise to a power. Nelson's own is inexact for a negative scalar: (-3) ^ 2 is above 9.
  if isscalar(B) && B == 2
    C = A * A;
  elseif A >= 0
    C = builtin('mpower', A, B);
  elseif isscalar(A) && isscalar(B)
    C = compat_signed_power(A, B);
  else
    C = builtin('mpower', A, B);
  end
end
