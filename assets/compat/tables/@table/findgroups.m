function varargout = findgroups(T)
  % Number the distinct rows of a table in sorted order, with NaN for one with a missing value, and list them.
  [groups, first] = compat_group_rows(compat_table_parts(T), size(T, 1), false);
  [columns, names] = compat_table_parts(T(first, :));
  keys = compat_table(columns, names, {}, T);
  varargout = {groups, keys};
end
