function y = compat_ode_value(piece, fraction, nonnegative)
  % Evaluate a step's polynomial at a row of fractions of the step. The columns of piece are in rising powers.
  y = piece * cumprod([ones(size(fraction)); ones(size(piece, 2) - 1, 1) * fraction], 1);
  if ~isempty(nonnegative)
    y(nonnegative, :) = max(y(nonnegative, :), 0);
  end
end
