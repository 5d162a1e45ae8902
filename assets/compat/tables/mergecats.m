function c = mergecats(c, old, new)
  % Join some categories of a categorical array into one.
  % mergecats(c, names) keeps the first of the names. mergecats(c, names, new) gives another.
  %
  % Example:
  %   mergecats(categorical({'NY', 'ny', 'LA'}), {'NY', 'ny'})
  names = categories(c);
  places = compat_category_places('mergecats', c, old);
  if nargin < 3
    new = names{places(1)};
  end
  names(places) = {char(new)};
  c = categorical(double(c), 1:numel(names), names, 'Ordinal', isordinal(c));
end
