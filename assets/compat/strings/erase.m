function result = erase(text, unwanted)
  % Delete every place of one or more texts from another.
  % new = erase(text, match), where each is a character vector, a string array or a cell array of character vectors.
  % Example:
  %   erase('1,250 kg', {',', ' kg'})
  texts = compat_texts('erase', text);
  unwanted = compat_texts('erase', unwanted);
  result = compat_texts_like(compat_apply(@compat_text_erase, texts, {unwanted}), text);
end
