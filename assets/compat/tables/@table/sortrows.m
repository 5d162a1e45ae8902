function varargout = sortrows(T, varargin)
  % Sort the rows of a table by its variables, or by those given, or by 'RowNames'.
  % A direction follows: 'ascend', 'descend' or a cell of them. Then come the options of sortrows for a matrix.
  [columns, names, rowNames] = compat_table_parts(T);
  keys = 1:numel(names);
  rest = varargin;
  if ~isempty(rest) && ~(ischar(rest{1}) && any(strcmpi(rest{1}, {'MissingPlacement', 'ComparisonMethod'})))
    if isnumeric(rest{1}) && ~isempty(rest{1})
      keys = compat_table_variables(T, abs(rest{1})) .* sign(rest{1}(:)');
    elseif isequal(rest{1}, 'RowNames') || (isequal(rest{1}, 'Row') && ~any(strcmp(names, 'Row')))
      columns = {rowNames};
      keys = 1;
    elseif ~isempty(rest{1})
      keys = compat_table_variables(T, rest{1});
    end
    rest = rest(2:end);
  end
  ranks = zeros(size(T, 1), numel(keys));
  for k = 1:numel(keys)
    ranks(:, k) = compat_sortable(columns{abs(keys(k))});
  end
  [~, order] = sortrows(ranks, sign(keys) .* (1:numel(keys)), rest{:});
  T = T(order, :);
  varargout = {T, order};
end
