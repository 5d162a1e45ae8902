function compat_constructed(h, later, parent)
  % Complete an object that Nelson has just made, with what compat_construct held back.
  if ~isempty(parent)
    set(parent, 'native', 'Children', [get(parent, 'Children', 'native'); h]);
  end
  try
    compat_set(h, later);
  catch failure
    delete(h);
    rethrow(failure);
  end
end
