function [texts, firsts, lasts] = compat_text_between(caller, value, opening, closing, options)
  % Give the texts of value, and for each a row of the starts and a row of the ends of what lies between two marks.
  texts = compat_texts(caller, value);
  inclusive = isnumeric(opening) && isnumeric(closing);
  if numel(options) == 2
    validatestring(options{1}, {'Boundaries'}, caller);
    inclusive = strcmp(validatestring(options{2}, {'inclusive', 'exclusive'}, caller), 'inclusive');
  elseif ~isempty(options)
    error([caller, ':option'], [caller, ': the only option is the pair ''Boundaries''.']);
  end
  if isnumeric(opening) ~= isnumeric(closing)
    error([caller, ':marks'], [caller, ': give two positions or two texts, not one of each.']);
  end
  opening = compat_text_each(caller, opening, size(texts));
  closing = compat_text_each(caller, closing, size(texts));
  ranges = compat_apply(@compat_text_ranges, texts, opening, closing, {inclusive}, {caller});
  firsts = compat_apply(@compat_take, ranges, {1}, {1});
  lasts = compat_apply(@compat_take, ranges, {1}, {2});
end
