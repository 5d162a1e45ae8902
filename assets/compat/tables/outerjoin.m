function varargout = outerjoin(A, B, varargin)
  % Combine the rows of two tables by their keys, and keep those with no match too.
  % [T, ia, ib] = outerjoin(A, B, Name, Value, ...) takes the names of innerjoin, MergeKeys (false), and Type, which
  % is 'full' (default), 'left' or 'right'.
  % Example:
  %   outerjoin(table([1; 2], 'VariableNames', {'id'}), table([2; 3], 'VariableNames', {'id'}), 'MergeKeys', true)
  own = struct('MergeKeys', false, 'Type', 'full');
  options = compat_join_options('outerjoin', own, varargin, {inputname(1), inputname(2)});
  kind = compat_one_of('outerjoin', 'Type', options.Type, {'full', 'left', 'right'});
  [T, ia, ib] = compat_join('outerjoin', A, B, kind, options);
  varargout = {T, ia, ib};
end
