function past = compat_dde_append(past, t, y, slope)
  % Add a point to the solution so far. A time that comes twice holds the two sides of a jump.
  past.x = [past.x, t];
  past.y = [past.y, y];
  past.yp = [past.yp, slope];
end
