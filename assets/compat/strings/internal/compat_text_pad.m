function text = compat_text_pad(text, left, right, character)
  % Put a number of copies of a character at each end of a character vector.
  text = [repmat(character, 1, left), text, repmat(character, 1, right)];
end
