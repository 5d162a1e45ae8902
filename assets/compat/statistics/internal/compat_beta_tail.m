function p = compat_beta_tail(u, v, a, b)
  % Return the beta distribution's chance of at most u / (u + v), for columns of one length; NaN where it has none.
  % Taking both parts keeps the digits of a ratio that is close to 1.
  p = NaN(size(u));
  x = 1 ./ (1 + v ./ u);
  y = 1 ./ (1 + u ./ v);
  valid = a > 0 & b > 0 & isfinite(a + b) & x >= 0 & x <= 1;
  direct = valid & x <= (a + 1) ./ (a + b + 2);
  mirrored = valid & ~direct;
  if any(direct)
    p(find(direct)) = betainc(x(direct), a(direct), b(direct));
  end
  if any(mirrored)
    p(find(mirrored)) = 1 - betainc(y(mirrored), b(mirrored), a(mirrored));
  end
end
