function varargout = topkrows(A, count, varargin)
  % Give the first k rows of a matrix in descending order.
  % [B, order] = topkrows(A, k), topkrows(A, k, columns), and either with a direction as for sortrows.
  % Rows with NaN or a missing string come last.
  % Example:
  %   topkrows([1 9; 2 5; 1 7], 2)
  validateattributes(count, {'numeric'}, {'scalar', 'integer', 'nonnegative'}, 'topkrows', 'k');
  columns = 1:size(A, 2);
  if ~isempty(varargin) && isnumeric(varargin{1})
    columns = varargin{1};
    varargin = varargin(2:end);
    validateattributes(columns, {'numeric'}, {'positive'}, 'topkrows', 'columns');
  end
  if mod(numel(varargin), 2) == 0
    varargin = [{'descend'}, varargin];
  end
  order = compat_order(compat_sort_keys('topkrows', A, [{columns}, varargin, {'MissingPlacement', 'last'}]));
  order = reshape(order(1:min(count, numel(order))), [], 1);
  B = compat_take(A, 1, order);
  varargout = {B, order};
end
