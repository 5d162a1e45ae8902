function ends = compat_run_ends(values)
  % The place of the last of each run of equal numbers in a column.
  ends = zeros(0, 1);
  if ~isempty(values)
    ends = find(values ~= [values(2:end, 1); NaN]);
  end
end
