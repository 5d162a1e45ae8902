function varargout = sortrows(A, varargin)
  % Sort the rows of a matrix, by the first column and then by the next ones where there are ties.
  % [B, order] = sortrows(A), sortrows(A, columns), sortrows(A, direction) or sortrows(A, columns, direction),
  % then any of the pairs 'MissingPlacement' and 'ComparisonMethod'.
  % A negative column sorts downwards. direction is 'ascend', 'descend', or a cell with one for each column.
  % A may hold numbers, characters or strings, or be a cell array whose columns hold text or single numbers.
  % Example:
  %   [B, order] = sortrows([1 9; 2 5; 1 7], [1 -2])
  order = compat_order(compat_sort_keys('sortrows', A, varargin));
  B = compat_take(A, 1, order);
  varargout = {B, order};
end
