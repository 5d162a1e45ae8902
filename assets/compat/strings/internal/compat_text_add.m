function text = compat_text_add(text, mark, addition, after, caller)
  % Insert an addition into one character vector, before or after each place of a mark.
  [first, last] = compat_text_locate(caller, text, mark);
  if after
    first = last + 1;
  end
  text = compat_text_splice(text, first, first - 1, addition);
end
