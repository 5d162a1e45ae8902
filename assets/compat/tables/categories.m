function names = categories(c)
  % The names of the categories of a categorical array, as a column cell.
  %
  % Example:
  %   categories(categorical({'b', 'a', 'b'}))
  inner = compat_categorical_inner('categories', c);
  names = inner.names;
end
