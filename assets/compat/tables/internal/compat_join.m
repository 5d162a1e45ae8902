function varargout = compat_join(caller, A, B, kind, options)
  % Join two tables on their keys. kind is 'inner', 'left', 'right' or 'full', and the rows come in the keys' order.
  % Return the table, and for each of its rows the row of A and of B, or 0. A missing key matches nothing.
  [left, leftNames] = compat_table_parts(A);
  [right, rightNames] = compat_table_parts(B);
  shared = compat_defaults_for({leftNames(compat_name_index(leftNames, rightNames)' > 0)}, {options.Keys});
  keys = compat_defaults_for([shared, shared], {options.LeftKeys, options.RightKeys});
  if isempty(keys{1}) || isempty(keys{2})
    error([caller, ': the tables have no variable in common. Give LeftKeys and RightKeys.']);
  end
  leftKeys = compat_table_variables(A, keys{1});
  rightKeys = compat_table_variables(B, keys{2});
  if numel(leftKeys) ~= numel(rightKeys)
    error([caller, ': there must be as many LeftKeys as RightKeys.']);
  end
  m = size(A, 1);
  total = m + size(B, 1);
  stacked = cell(size(leftKeys));
  for k = 1:numel(leftKeys)
    stacked{k} = vertcat(left{leftKeys(k)}, right{rightKeys(k)});
  end
  groups = compat_group_rows(stacked, total, false);
  lost = find(isnan(groups));
  groups(lost) = max([0; groups]) + (1:numel(lost))';
  [ia, ib] = compat_join_rows(groups(1:m, 1), groups(m + 1:total, 1), kind);
  leftShown = 1:numel(left);
  rightShown = 1:numel(right);
  if options.MergeKeys
    rightShown = rightShown(~ismember(rightShown, rightKeys));
  end
  shown = compat_defaults_for({leftShown, rightShown}, {options.LeftVariables, options.RightVariables});
  leftShown = compat_table_variables(A, shown{1});
  rightShown = compat_table_variables(B, shown{2});
  columns = [left(leftShown), right(rightShown)];
  names = [leftNames(leftShown), rightNames(rightShown)];
  labels = names;
  for k = 1:numel(columns)
    side = 1 + (k > numel(leftShown));
    if side == 2
      columns{k} = compat_rows_or_missing(columns{k}, ib);
    elseif options.MergeKeys && any(leftKeys == leftShown(k))
      columns{k} = compat_rows_of(stacked{leftKeys == leftShown(k)}, ia + (ia == 0) .* (m + ib));
    else
      columns{k} = compat_rows_or_missing(columns{k}, ia);
    end
    if sum(strcmp(names, names{k})) > 1
      labels{k} = [names{k}, '_', options.sources{side}];
    end
  end
  varargout = {compat_table(columns, labels, {}), ia, ib};
end
