function C = compat_signed_power(A, B)
  % Do the work of .^ where the base may be negative. A whole power is that of the magnitude, with its sign.
  if ~(isreal(A) && isreal(B))
    C = builtin('power', A, B);
  elseif isscalar(B)
    if B / 2 == fix(B / 2)
      C = builtin('power', abs(A), B);
    elseif B == fix(B + 0)
      C = builtin('power', abs(A), B) .* (1 - 2 * (A < 0));
    else
      C = builtin('power', A, B);
    end
  elseif isempty(A) || isempty(B) || any(B(:) - fix(B(:) + 0))
    C = builtin('power', A, B);
  else
    if ~isscalar(A)
      [A, B] = compat_broadcast('power', A, B);
    end
    C = builtin('power', abs(A), B) .* (1 - 2 * (A < 0 & B / 2 ~= fix(B / 2)));
  end
end
