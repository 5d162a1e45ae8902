function c = removecats(c, unwanted)
  % Take categories out of a categorical array.
  % removecats(c) takes out the unused ones. removecats(c, names) makes the elements of those undefined.
  %
  % Example:
  %   removecats(categorical({'a', 'b'}), 'a')
  names = categories(c);
  if nargin < 2
    kept = countcats(c(:)) > 0;
  else
    kept = compat_name_index(names, compat_text_cell(unwanted)) == 0;
  end
  c = setcats(c, names(kept));
end
