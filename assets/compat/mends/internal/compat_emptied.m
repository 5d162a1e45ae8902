function array = compat_emptied(array, shape, dimension)
  % Give an array that has lost all its rows, or all its columns, the rest of the size that it had.
  if all(shape > 0) && (isnumeric(array) || islogical(array) || ischar(array) || iscell(array) || isstring(array))
    shape(dimension) = 0;
    array = reshape(array, shape);
  end
end
