function result = insertAfter(text, mark, addition)
  % Insert text after a position, or after each place of another text.
  % new = insertAfter(text, mark, addition), for a character vector, a string array or a cell array of them.
  % Example:
  %   insertAfter('a,b,c', ',', ' ')
  result = compat_text_insert('insertAfter', text, mark, addition, true);
end
