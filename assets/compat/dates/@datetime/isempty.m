function answer = isempty(x)
  % Tell whether the array is empty.
  answer = isempty(compat_unwrap(x));
end
