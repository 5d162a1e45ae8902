function answer = isvector(x)
  % Tell whether the array is a row or a column.
  answer = isvector(compat_unwrap(x));
end
