function spaces = compat_text_spaces()
  % Give the characters that split, strip and strtok take for white space.
  spaces = char([9:13, 32]);
end
