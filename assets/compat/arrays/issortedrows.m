function tf = issortedrows(A, varargin)
  % Tell whether the rows of a matrix are in the order that sortrows gives.
  % tf = issortedrows(A, ...) takes the columns, directions and options of sortrows.
  % Example:
  %   issortedrows([1 9; 1 7; 2 5], [1 -2])
  keys = compat_sort_keys('issortedrows', A, varargin);
  tf = all(keys(1:end - 1) <= keys(2:end));
end
