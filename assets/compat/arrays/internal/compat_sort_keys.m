function keys = compat_sort_keys(caller, A, args)
  % Give a number for each row of A, which ascends in the order that the arguments of sortrows ask for.
  if ndims(A) > 2 || isstruct(A)
    error([caller, ':input'], [caller, ': the input must be a matrix of numbers or text.']);
  end
  columns = 1:size(A, 2);
  if ~isempty(args) && isnumeric(args{1})
    columns = reshape(double(args{1}), 1, []);
    args = args(2:end);
    if any(columns == 0 | abs(columns) > size(A, 2) | columns ~= fix(columns))
      error([caller, ':column'], sprintf('%s: a column must be a whole number from 1 to %d, or its negative.', ...
                                         caller, size(A, 2)));
    end
  end
  down = columns < 0;
  if mod(numel(args), 2) == 1
    words = cellstr(args{1});
    args = args(2:end);
    if numel(words) ~= 1 && numel(words) ~= numel(columns)
      error([caller, ':direction'], [caller, ': give one direction, or one for each column that is sorted.']);
    end
    words = compat_apply(@validatestring, reshape(words, 1, []), {{'ascend', 'descend'}}, {caller});
    down = strcmp(words, 'descend') | false(size(columns));
  end
  [placement, method] = compat_sort_options(caller, args);
  keys = zeros(0, 1);
  if size(A, 1) == 0
    return
  end
  ranks = zeros(size(A, 1), numel(columns));
  for k = 1:numel(columns)
    ranks(:, k) = compat_sort_ranks(compat_sort_keys_column(caller, A(:, abs(columns(k)))), down(k), placement, method);
  end
  keys = compat_row_ranks(ranks);
end

function column = compat_sort_keys_column(caller, column)
  if ~iscell(column) || iscellstr(column)
    return
  end
  if any(cellfun(@numel, column) ~= 1) || any(cellfun(@ischar, column))
    error([caller, ':cell'], [caller, ': a column of a cell array must hold only text or only single numbers.']);
  end
  column = vertcat(column{:});
end
