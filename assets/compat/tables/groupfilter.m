function T = groupfilter(T, groupVariables, test, variables)
  % Keep the rows of a table that pass a test on their group, in their order.
  % G = groupfilter(T, groupVariables, f, dataVariables). f gives one logical value for a group, or one for each row.
  % Example:
  %   groupfilter(table([1; 1; 2], [3; 8; 4], 'VariableNames', {'site', 'temp'}), 'site', @(x) x == max(x), 'temp')
  grouping = compat_grouping('groupfilter', T, groupVariables, {[]}, {});
  [columns, names] = compat_table_parts(T);
  if nargin < 4
    variables = setdiff(1:numel(names), grouping.variables);
  end
  kept = true(size(T, 1), 1);
  for k = compat_table_variables(T, variables)
    kept = kept & compat_within_groups('groupfilter', test, columns{k}, grouping) ~= 0;
  end
  T = compat_table_select(T, find(kept), ':');
end
