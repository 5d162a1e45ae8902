function values = compat_native(h, names)
  % A row of cells with native properties of one object, for less than get takes for each.
  values = names;
  % Nelson keeps to whichever get it meets first, which has to be the layer's.
  values{1} = get(h, names{1}, 'native');
  for k = 2:numel(names)
    values{k} = builtin('@graphics_object/get', h, names{k});
  end
end
