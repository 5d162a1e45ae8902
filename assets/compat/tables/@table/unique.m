function varargout = unique(T, varargin)
  % The distinct rows of a table, sorted, or with 'stable' in their first order. Rows with missing values all differ.
  columns = compat_table_parts(T);
  keys = zeros(size(T));
  for k = 1:numel(columns)
    keys(:, k) = compat_sortable(columns{k});
  end
  flags = varargin(~cellfun(@(flag) strcmp(flag, 'rows'), varargin));
  [~, first, places] = unique(keys, 'rows', flags{:});
  U = T(first, :);
  varargout = {U, first, places};
end
