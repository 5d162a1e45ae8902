function places = compat_category_places(caller, c, wanted)
  % The places of some named categories of c, or an error if one is unknown.
  wanted = compat_text_cell(wanted);
  places = compat_name_index(wanted, categories(c));
  if any(places == 0)
    error([caller, ': ''', wanted{find(places == 0, 1)}, ''' is not a category.']);
  end
end
