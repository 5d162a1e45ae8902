function [groups, first] = compat_group_rows(keys, count, withMissing)
  % Number the distinct combinations in a cell of key columns, in sorted order, and find the first row of each.
  % Missing keys make groups that come last if withMissing is true; otherwise their rows get NaN.
  ranks = zeros(count, numel(keys));
  kept = true(count, 1);
  for k = 1:numel(keys)
    if ~isequal(size(keys{k}), [count, 1])
      error('table: a grouping variable must be one column, with a value for each row.');
    end
    [column, absent] = compat_column_ranks(keys{k});
    ranks(:, k) = column;
    kept = kept & (withMissing | ~absent);
  end
  groups = NaN(count, 1);
  if any(kept)
    groups(kept) = compat_row_ranks(ranks(kept, :));
  end
  first = compat_first_places(groups);
end
