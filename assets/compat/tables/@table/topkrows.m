function varargout = topkrows(T, count, variables, direction)
  % The first rows in descending order of all variables, or of those that are given. Missing values come last.
  validateattributes(count, {'numeric'}, {'scalar', 'integer', 'nonnegative'}, 'topkrows', 'k');
  if nargin < 3
    variables = 1:size(T, 2);
  end
  if nargin < 4
    direction = 'descend';
  end
  [~, order] = sortrows(T, compat_table_variables(T, variables), direction, 'MissingPlacement', 'last');
  order = order(1:min(count, numel(order)));
  varargout = {T(order, :), order};
end
