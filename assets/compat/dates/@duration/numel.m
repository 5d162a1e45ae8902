function count = numel(x)
  % The number of elements.
  count = numel(compat_unwrap(x));
end
