function part = compat_rows_of(column, rows)
  % Some rows of a table variable of any size.
  if ndims(column) == 2
    part = column(rows, :);
  else
    sizes = size(column);
    flat = reshape(column, sizes(1), []);
    part = reshape(flat(rows, :), [numel(rows), sizes(2:end)]);
  end
end
