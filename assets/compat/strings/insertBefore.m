function result = insertBefore(text, mark, addition)
  % Insert text before a position, or before each place of another text.
  % new = insertBefore(text, mark, addition), for a character vector, a string array or a cell array of them.
  % Example:
  %   insertBefore('a_b_c', '_', '\')
  result = compat_text_insert('insertBefore', text, mark, addition, false);
end
