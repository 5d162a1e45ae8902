function answer = isnan(d)
  % Mark the missing elements.
  answer = isnan(compat_unwrap(d));
end
