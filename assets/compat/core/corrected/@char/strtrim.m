function text = strtrim(text)
  % Remove the leading and trailing columns that are all white space. Nelson's own takes only one row.
  if size(text, 1) < 2
    text = builtin('strtrim', text);
    return
  end
  compat_used('strtrim');
  used = find(any(~isspace(text) & text ~= 0, 1));
  if isempty(used)
    text = '';
  else
    text = text(:, used(1):used(end));
  end
end
