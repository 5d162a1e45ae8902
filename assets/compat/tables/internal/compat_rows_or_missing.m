function result = compat_rows_or_missing(column, rows)
  % Some rows of a table variable, with a missing value, if its class has one, for each row 0.
  blank = compat_blank_rows(column, 1);
  if isfloat(column)
    blank(:) = NaN;
  elseif isduration(column)
    blank = blank * NaN;
  end
  result = compat_rows_of([blank; column], rows(:) + 1);
end
