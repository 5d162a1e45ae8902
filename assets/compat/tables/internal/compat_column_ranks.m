function varargout = compat_column_ranks(values)
  % Rank the elements of a table variable as compat_ranks does. Empty text counts as missing.
  if compat_is_wrapped(values)
    values = compat_unwrap(values);
  elseif iscell(values) && ~iscellstr(values)
    error('table: a variable that is a cell can be sorted or grouped only if it holds text.');
  end
  [ranks, absent] = compat_ranks(values);
  if iscell(values)
    absent = reshape(cellfun('isempty', values), [], 1);
    ranks = ranks - any(absent);
    ranks(absent) = max([0; ranks]) + 1;
  end
  varargout = {ranks, absent};
end
