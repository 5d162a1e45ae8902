function tf = ismissing(A, indicators)
  % Mark the missing values of an array: NaN, a missing string, or empty text in a cell.
  % tf = ismissing(A)
  % tf = ismissing(A, indicators) marks the values listed in an array or a cell, in place of the standard ones.
  % Example:
  %   ismissing([1 -99 NaN 4], [-99 NaN])
  if nargin == 1
    tf = builtin('ismissing', A);
    return
  end
  compat_used('ismissing');
  tf = compat_matches_indicator('ismissing', A, indicators);
end
