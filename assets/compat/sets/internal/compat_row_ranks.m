function varargout = compat_row_ranks(A)
  % Number the rows of a matrix 1, 2, ... in dictionary order, with one number for equal rows.
  % A second output marks the rows that hold a NaN or a missing element.
  count = size(A, 1);
  ranks = ones(count, 1);
  absent = false(count, 1);
  if count == 0
    varargout = {ranks, absent};
    return
  end
  for k = 1:size(A, 2)
    [column, gaps] = compat_ranks(A(:, k));
    absent = absent | gaps;
    if k == 1
      ranks = column;
    elseif max(ranks) < count
      ranks = compat_ranks((ranks - 1) * count + column);
    end
  end
  varargout = {ranks, absent};
end
