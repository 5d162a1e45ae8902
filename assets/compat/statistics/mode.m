function varargout = mode(A, varargin)
  % Most frequent value of an array; of several, the smallest. NaN is left out.
  % M = mode(A), mode(A, dim), mode(A, vecdim) or mode(A, 'all')
  % [M, F, C] = mode(...) also gives its frequency, and a cell with all the values that are as frequent.
  % Example:
  %   [M, F] = mode([4 1 3 1 5])
  [dims, args] = compat_stat_dims('mode', A, varargin);
  compat_stat_no_more('mode', args);
  [X, layout] = compat_to_columns(compat_stat_numbers('mode', A), dims);
  [rows, columns] = size(X);
  runs = zeros(rows, columns);
  if isempty(X)
    M = compat_stat_blank(X, 1, columns);
    F = zeros(1, columns);
  else
    X = sort(X, 1);
    starts = find(reshape([true(1, columns); X(2:rows, :) ~= X(1:rows - 1, :)], [], 1));
    runs(starts) = [starts(2:end, 1); numel(X) + 1] - starts;
    runs(isnan(X)) = 0;
    [F, row] = max(runs, [], 1);
    M = compat_elements(X, row + rows * (0:columns - 1));
  end
  C = {};
  if nargout > 2
    C = cell(1, columns);
    for k = 1:columns
      C{k} = reshape(X(runs(:, k) == max(F(k), 1), k), [], 1);
    end
    C = compat_from_columns(C, layout);
  end
  M = compat_from_columns(M, layout);
  F = compat_from_columns(F, layout);
  varargout = {M, F, C};
end
