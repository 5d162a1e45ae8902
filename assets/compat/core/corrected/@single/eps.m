function gap = eps(x)
  % Find the distance from each element to the next larger single.
  gap = single(compat_spacing(abs(double(x)), 24, -149));
end
