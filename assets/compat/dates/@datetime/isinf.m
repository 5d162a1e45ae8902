function answer = isinf(x)
  % Mark the elements that are infinite.
  answer = isinf(compat_unwrap(x));
end
