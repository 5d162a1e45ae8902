function near = compat_set_near(candidates, row, reach)
  % Mark the rows of candidates whose every element is within reach of that of row.
  count = size(candidates, 1);
  target = repmat(row, count, 1);
  near = all(abs(candidates - target) <= repmat(reach, count, 1) | candidates == target, 2);
end
