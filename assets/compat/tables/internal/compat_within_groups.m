function result = compat_within_groups(caller, operation, column, grouping)
  % Call a function on each group's rows of a column, and return its results in the places of those rows.
  parts = compat_group_apply(operation, {column}, grouping.groups, numel(grouping.sizes));
  for k = 1:numel(parts)
    if ~any(size(parts{k}, 1) == [1, grouping.sizes(k)])
      error([caller, ': the function must give one row for a group, or one for each of its rows.']);
    end
    parts{k} = repmat(parts{k}, grouping.sizes(k) / size(parts{k}, 1), 1);
  end
  [~, places] = sort(compat_stable_order(grouping.groups, 'ascend'));
  result = compat_rows_of(vertcat(parts{:}), places);
end
