function arrays = nmcp_rows(arrays)
  % Makes a row of each array in a cell.
  others = find(cellfun('size', arrays, 1) ~= 1 | cellfun('ndims', arrays) > 2);
  if ~isempty(others)
    free = cell(size(others));
    one = free;
    one(:) = {1};
    arrays(others) = cellfun('reshape', arrays(others), one, free, 'UniformOutput', 0 > 1);
  end
end
