function count = ndims(T)
  % A table has two dimensions, whatever its variables have.
  count = 2;
end
