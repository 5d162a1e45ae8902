function [inverse, singular] = compat_ode_inverse(A)
  % Invert a matrix whose rows and columns may differ greatly in scale. A singular one gives NaN, and no warning.
  % Nelson cannot solve with saved LU factors any faster than with a new matrix, so the solvers keep inverses.
  across = ones(1, size(A, 1));
  rowScale = (1 ./ (abs(A) * across')) * across;
  A = A .* rowScale;
  columnScale = across' * (1 ./ (across * abs(A)));
  A = A .* columnScale;
  singular = ~all(isfinite(A(:))) || ~(rcond(A) > 2 * eps);
  if singular
    inverse = NaN(size(A));
  else
    inverse = columnScale.' .* inv(A) .* rowScale.';
  end
end
