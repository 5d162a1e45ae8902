function result = reverse(text)
  % Reverse the order of the characters of a text.
  % new = reverse(text), for a character vector, a string array or a cell array of character vectors.
  % Example:
  %   reverse({'abc', 'de'})
  result = compat_texts_like(cellfun(@fliplr, compat_texts('reverse', text), 'UniformOutput', false), text);
end
