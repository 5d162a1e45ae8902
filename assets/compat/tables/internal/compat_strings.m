function texts = compat_strings(texts, absent)
  % Turn a cell of texts into a string array, with missing strings where absent is true.
  texts = string(texts);
  if any(absent(:))
    texts(absent) = string(NaN);
  end
end
