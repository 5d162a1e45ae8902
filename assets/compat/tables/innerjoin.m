function varargout = innerjoin(A, B, varargin)
  % Combine the rows of two tables whose keys match, in the order of the keys.
  % [T, ia, ib] = innerjoin(A, B), innerjoin(A, B, Name, Value, ...)
  % Names: Keys (by default the variables in common), LeftKeys, RightKeys, LeftVariables and RightVariables
  % Example:
  %   innerjoin(table([1; 2], [5; 6], 'VariableNames', {'id', 'x'}), table([2; 3], 'VariableNames', {'id'}))
  options = compat_join_options('innerjoin', struct(), varargin, {inputname(1), inputname(2)});
  options.MergeKeys = true;
  [T, ia, ib] = compat_join('innerjoin', A, B, 'inner', options);
  varargout = {T, ia, ib};
end
