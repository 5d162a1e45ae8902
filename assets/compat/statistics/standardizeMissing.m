function B = standardizeMissing(A, indicators)
  % Replace the values that stand for a missing one with NaN, a missing string or empty text.
  % B = standardizeMissing(A, indicators) takes the indicators of ismissing.
  % Example:
  %   standardizeMissing([1 -99 3], -99)
  marks = compat_matches_indicator('standardizeMissing', A, indicators);
  B = A;
  if isfloat(A)
    B(marks) = NaN;
  elseif isstring(A)
    B(marks) = string(NaN);
  elseif iscell(A)
    B(marks) = {''};
  elseif ischar(A)
    B(marks) = ' ';
  else
    compat_stat_error('standardizeMissing', 'class %s has no missing value. Convert it to double.', class(A));
  end
end
