function among = compat_text_among(text, characters)
  % Mark the characters of text that are among the given ones.
  among = false(size(text));
  for code = reshape(double(characters), 1, [])
    among = among | double(text) == code;
  end
end
