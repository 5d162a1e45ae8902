function tf = anynan(A)
  % Tell whether an array holds NaN.
  % tf = anynan(A)
  % Example:
  %   anynan([1 NaN 3])
  tf = nnz(isnan(A)) > 0;
end
