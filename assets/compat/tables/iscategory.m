function answer = iscategory(c, names)
  % Tell which of some names are categories of a categorical array.
  %
  % Example:
  %   iscategory(categorical({'a'}), {'a', 'b'})
  names = compat_text_cell(names);
  answer = reshape(compat_name_index(names, categories(c)) > 0, size(names));
end
