function [B, dropped] = compat_drop_marked(caller, A, marks, dim, least)
  % Remove the rows (dim 1) or columns (dim 2) of a matrix that have at least least marks.
  if ndims(A) > 2 || dim > 2
    compat_stat_error(caller, 'the data must be a vector or a matrix, and the dimension 1 or 2.');
  elseif ~compat_stat_is_count(least, 0)
    compat_stat_error(caller, 'the least number of entries must be a nonnegative whole number.');
  end
  if dim == 1
    dropped = compat_sum_along(marks, 2) >= least;
    B = A(find(~dropped), :);
  else
    dropped = compat_sum_along(marks, 1) >= least;
    B = A(:, find(~dropped));
  end
end
