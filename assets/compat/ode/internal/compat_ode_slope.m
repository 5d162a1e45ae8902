function slope = compat_ode_slope(f, t, y, mass, nonnegative)
  % Return y' from the user's f. mass is empty, the inverse of a constant matrix, or a function.
  slope = f(t, y);
  slope = full(double(slope(:)));
  if ~isnumeric(mass)
    slope = (full(mass(t, y)) + 0) \ (slope + 0);
  elseif ~isempty(mass)
    slope = mass * slope;
  end
  if ~isempty(nonnegative)
    slope(nonnegative(y(nonnegative) <= 0 & slope(nonnegative) < 0)) = 0;
  end
end
