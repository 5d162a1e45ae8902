function c = addcats(c, added, side, neighbour)
  % Add categories to a categorical array.
  % addcats(c, names) puts them last. addcats(c, names, 'Before', name) and 'After' place them.
  %
  % Example:
  %   categories(addcats(categorical({'a', 'c'}), 'b', 'After', 'a'))
  names = categories(c);
  place = numel(names);
  if nargin > 2
    before = strcmp(compat_one_of('addcats', 'an option', side, {'Before', 'After'}), 'Before');
    place = compat_category_places('addcats', c, neighbour) - before;
  elseif isordinal(c)
    error('addcats: give ''Before'' or ''After'', since the array is ordinal.');
  end
  added = compat_text_cell(added);
  c = setcats(c, [names(1:place, 1); added(:); names(place + 1:end, 1)]);
end
