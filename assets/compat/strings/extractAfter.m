function result = extractAfter(text, mark)
  % Give the part of a text after a position, or after the first place of another text.
  % new = extractAfter(text, mark), for a character vector, a string array or a cell array of character vectors.
  % Where the mark is not found the result is '', or a missing string.
  % Example:
  %   extractAfter('name.txt', '.')
  result = compat_text_extract('extractAfter', text, mark, true);
end
