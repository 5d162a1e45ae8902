function order = compat_stable_order(X, direction)
  % Return the row numbers that sort each column of real X, 'ascend' or 'descend', with NaN last.
  % Equal values keep their order, which Nelson's sort does not promise.
  [rows, columns] = size(X);
  [X, order] = sort(X, 1);
  gaps = isnan(X);
  ranks = cumsum([zeros(1, columns); double(X(2:rows, :) ~= X(1:rows - 1, :))], 1);
  if strcmp(direction, 'descend')
    ranks = rows - ranks;
  end
  ranks(gaps) = rows + 1;
  order = mod(sort(ranks * rows + order - 1, 1), rows) + 1;
end
