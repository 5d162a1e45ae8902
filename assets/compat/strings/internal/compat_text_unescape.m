function text = compat_text_unescape(text)
  % Turn escapes such as \n and \t into the characters that they stand for.
  if ~any(text == '\')
    return
  end
  escapes = {'\\', '\0', '\a', '\b', '\f', '\n', '\r', '\t', '\v'};
  codes = [92, 0, 7, 8, 12, 10, 13, 9, 11];
  first = compat_text_find(text, escapes);
  for place = first
    text(place + 1) = char(codes(strcmp(text(place:place + 1), escapes)));
  end
  text(first) = [];
end
