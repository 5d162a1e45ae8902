function answer = isfinite(x)
  % Mark the elements that are neither missing nor infinite.
  answer = isfinite(compat_unwrap(x));
end
