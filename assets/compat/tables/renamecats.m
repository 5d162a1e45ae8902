function c = renamecats(c, old, new)
  % Rename the categories of a categorical array.
  % renamecats(c, names) renames them all, and renamecats(c, old, new) some.
  %
  % Example:
  %   renamecats(categorical([0, 1]), {'off', 'on'})
  names = categories(c);
  if nargin < 3
    new = old;
    old = names;
  end
  places = compat_category_places('renamecats', c, old);
  new = compat_text_cell(new);
  if numel(new) ~= numel(places)
    error('renamecats: give one new name for each category that is renamed.');
  end
  names(places) = new;
  if compat_has_repeats(names)
    error('renamecats: the names of categories must differ. Use mergecats to join some.');
  end
  c = compat_categorical(double(c), names, isordinal(c));
end
