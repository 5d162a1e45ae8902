function gap = eps(x)
  % Find the distance from each element to the next larger number.
  if isscalar(x) && isreal(x)
    gap = builtin('eps', x);
  else
    compat_used('eps');
    gap = compat_spacing(abs(x), 53, -1074);
  end
end
