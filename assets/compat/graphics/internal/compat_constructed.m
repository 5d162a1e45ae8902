function compat_constructed(h, later, parent)
  % Complete objects that Nelson has just made: list them in their parent, and set what was held back.
  if ~isempty(parent)
    set(parent, 'native', 'Children', [get(parent, 'Children', 'native'); h]);
  end
  if ~isempty(later)
    try
      compat_set(h, later);
    catch failure
      delete(h);
      rethrow(failure);
    end
  end
end
