function found = ismissing(T, varargin)
  % Mark the missing values of a table, or those that equal some indicators, with a column for each variable.
  columns = compat_table_parts(T);
  found = logical(zeros(size(T)));
  for k = 1:numel(columns)
    found(:, k) = compat_sum_along(compat_column_missing(columns{k}, varargin), 2) > 0;
  end
end
