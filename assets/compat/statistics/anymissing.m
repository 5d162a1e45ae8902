function tf = anymissing(A)
  % Tell whether an array holds a missing value.
  % tf = anymissing(A)
  % Example:
  %   anymissing([1 NaN 3])
  tf = nnz(compat_is_missing(A)) > 0;
end
