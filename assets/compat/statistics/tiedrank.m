function varargout = tiedrank(A)
  % Ranks of the values of a vector, or of each column; equal values share the mean of their ranks.
  % [R, adjustment] = tiedrank(A) also gives sum(t ^ 3 - t) / 2 over the groups of t equal values.
  % The rank of NaN is NaN.
  % Example:
  %   tiedrank([10 20 30 40 20])
  [X, layout] = compat_to_columns(compat_stat_numbers('tiedrank', A, 'real'), compat_stat_dim('tiedrank', A, {}));
  [rows, columns] = size(X);
  R = X;
  ties = ones(rows, columns);
  if ~isempty(X)
    [X, order] = sort(X, 1);
    isStart = reshape([true(1, columns); X(2:rows, :) ~= X(1:rows - 1, :)], [], 1);
    starts = find(isStart);
    lengths = [starts(2:end, 1); numel(X) + 1] - starts;
    group = reshape(cumsum(double(isStart)), rows, columns);
    offsets = rows * (0:columns - 1);
    ranks = compat_elements(starts + (lengths - 1) / 2, group) - offsets;
    ranks(isnan(X)) = NaN;
    R(order + offsets) = ranks;
    ties = compat_elements(lengths, group);
  end
  R = compat_from_columns(R, layout);
  adjustment = compat_from_columns(compat_sum_along(ties .* ties - 1, 1) / 2, layout);
  varargout = {R, adjustment};
end
