function result = extractBefore(text, mark)
  % Give the part of a text before a position, or before the first place of another text.
  % new = extractBefore(text, mark), for a character vector, a string array or a cell array of character vectors.
  % Where the mark is not found the result is '', or a missing string.
  % Example:
  %   extractBefore('name.txt', '.')
  result = compat_text_extract('extractBefore', text, mark, false);
end
