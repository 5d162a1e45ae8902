function answer = compat_is_text(value)
  % Tell whether a value is char, a string array or a cell of texts.
  answer = ischar(value) || isstring(value) || iscellstr(value);
end
