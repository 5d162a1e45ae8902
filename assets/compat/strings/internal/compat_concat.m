function row = compat_concat(rows)
  % Join the rows that a cell holds, in blocks, because the time of [rows{:}] grows with the square of their number.
  filled = ~cellfun('isempty', rows);
  if isempty(rows)
    row = cell(1, 0);
  elseif ~any(filled(:))
    row = rows{1};
  elseif sum(filled(:)) <= 32
    rows = rows(filled);
    row = [rows{:}];
  else
    half = floor(numel(rows) / 2);
    row = compat_concat({compat_concat(rows(1:half)), compat_concat(rows(half + 1:end))});
  end
end
