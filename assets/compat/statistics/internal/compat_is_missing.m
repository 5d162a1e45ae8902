function tf = compat_is_missing(A)
  % Mark the standard missing values of an array of any class.
  if isfloat(A)
    tf = isnan(A);
  elseif isnumeric(A) || islogical(A)
    tf = compat_false_like(A);
  elseif iscellstr(A)
    tf = reshape(cellfun('isempty', A), size(A));
  else
    tf = ismissing(A);
  end
end
