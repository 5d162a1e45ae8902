function answer = isscalar(x)
  % Tell whether the array has one element.
  answer = isscalar(compat_unwrap(x));
end
