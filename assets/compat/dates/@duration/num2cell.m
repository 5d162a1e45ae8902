function cells = num2cell(x)
  % Put each element in a cell.
  values = compat_unwrap(x);
  cells = cell(size(values));
  for k = 1:numel(values)
    cells{k} = compat_rewrap(x, values(k));
  end
end
