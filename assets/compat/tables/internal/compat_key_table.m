function T = compat_key_table(keys)
  % Turn the grouping vectors of an array, given as columns of a matrix or in a cell, into a table.
  if iscellstr(keys) || ~iscell(keys)
    keys = compat_matrix_columns(keys);
  end
  T = compat_table(keys, compat_numbered_names('Key', 1:numel(keys)), {});
end
