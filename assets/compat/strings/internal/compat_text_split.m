function pieces = compat_text_split(text, delimiters, matches)
  % Give a row cell of the pieces of one character vector between delimiters, or of the delimiters that match.
  [first, last] = compat_text_find(text, delimiters);
  if isscalar(delimiters) && isempty(delimiters{1})
    first = 1:numel(text) + 1;
    last = first - 1;
  end
  if matches
    pieces = compat_text_cut(text, first, last);
  else
    pieces = compat_text_cut(text, [1, last + 1], [first - 1, numel(text)]);
  end
end
