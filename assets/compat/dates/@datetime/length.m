function count = length(x)
  % The length of the longest dimension.
  count = length(compat_unwrap(x));
end
