function r = compat_integer_mod(x, y)
  % Do the work of mod for signed integers, where Nelson's gives the sign of the dividend.
  [x, y] = compat_broadcast('mod', x, cast(y, class(x)));
  zero = y == 0;
  y(zero) = cast(1, class(y));
  r = rem(x, y);
  r = compat_where(r, r ~= 0 & (r < 0) ~= (y < 0), r + y);
  r = compat_where(r, zero, x);
end
