function part = compat_text_token(text, delimiters, remainder)
  % Give the first word of one character vector, or what follows it.
  gaps = compat_text_among(text, delimiters);
  first = min([find(~gaps), numel(text) + 1]);
  stop = min([find(gaps(first:end)) + first - 1, numel(text) + 1]);
  if remainder
    part = text(stop:end);
  else
    part = text(first:stop - 1);
  end
end
