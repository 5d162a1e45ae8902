function c = setcats(c, names)
  % Give a categorical array these categories, in this order. Elements of any other become undefined.
  %
  % Example:
  %   setcats(categorical({'a', 'b'}), {'b', 'c'})
  names = compat_text_cell(names);
  if compat_has_repeats(names)
    error('categorical: the names of categories must differ.');
  end
  c = compat_categorical(compat_recode(double(c), compat_name_index(categories(c), names)), names, isordinal(c));
end
