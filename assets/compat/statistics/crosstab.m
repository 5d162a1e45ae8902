function varargout = crosstab(first, second)
  % Count each pair of values of two grouping variables, and test whether they are independent.
  % [counts, chi2, p, labels] = crosstab(x1, x2), with Pearson's chi-square. The groups are ordered as by grp2idx.
  % Example:
  %   [counts, chi2, p] = crosstab([1 1 2 2 2], {'a', 'b', 'a', 'a', 'b'})
  [rows, rowNames] = grp2idx(first);
  [columns, columnNames] = grp2idx(second);
  if numel(rows) ~= numel(columns)
    compat_stat_error('crosstab', 'the grouping variables must have the same length.');
  end
  counts = accumarray(compat_complete_rows([rows, columns]), 1, [numel(rowNames), numel(columnNames)]);
  seen = counts(sum(counts, 2) > 0, sum(counts, 1) > 0);
  expected = sum(seen, 2) * sum(seen, 1) / sum(seen(:));
  chi2 = sum((seen(:) - expected(:)) .^ 2 ./ expected(:));
  labels = cell(max(size(counts)), 2);
  labels(1:numel(rowNames), 1) = rowNames;
  labels(1:numel(columnNames), 2) = columnNames;
  varargout = {counts, chi2, chi2cdf(chi2, prod(size(seen) - 1), 'upper'), labels};
end
