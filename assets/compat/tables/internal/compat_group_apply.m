function result = compat_group_apply(operation, columns, groups, count)
  % Call a function on each group's rows of a cell of columns, and return a column cell of its results.
  order = compat_stable_order(groups, 'ascend');
  last = cumsum(compat_group_sums(ones(size(groups)), groups, count));
  first = [1; last + 1];
  result = cell(count, 1);
  parts = columns;
  for group = 1:count
    for k = 1:numel(columns)
      parts{k} = compat_rows_of(columns{k}, order(first(group):last(group)));
    end
    result{group} = operation(parts{:});
  end
end
