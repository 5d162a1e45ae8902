function lines = compat_printed_lines(text)
  % The lines of a text in which each ends with a newline, as a column of cells. regexp takes far longer.
  ends = [0, find(text == char(10))];
  lines = cell(numel(ends) - 1, 1);
  for k = 1:numel(lines)
    lines{k} = text(ends(k) + 1:ends(k + 1) - 1);
  end
end
