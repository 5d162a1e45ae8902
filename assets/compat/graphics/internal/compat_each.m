function values = compat_each(h, name)
  % A native property of any number of objects, always as a column of cells.
  values = get(h, name, 'native');
  if isscalar(h)
    values = {values};
  end
end
