function count = ndims(x)
  % The number of dimensions.
  count = ndims(compat_unwrap(x));
end
