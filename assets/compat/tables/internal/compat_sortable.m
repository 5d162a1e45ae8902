function keys = compat_sortable(column)
  % One number for each row of a table variable, in the same order, with NaN for a missing value.
  if compat_is_wrapped(column)
    column = compat_unwrap(column);
  end
  if isfloat(column) && size(column, 2) == 1
    keys = double(column);
  elseif iscell(column) && ~iscellstr(column)
    error('table: a variable that is a cell can be sorted or grouped only if it holds text.');
  else
    [keys, absent] = compat_row_ranks(column);
    keys(absent) = NaN;
  end
end
