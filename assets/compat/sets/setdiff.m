function varargout = setdiff(A, B, varargin)
  % Give the values of one array that are not in another, without repeats.
  % [C, ia] = setdiff(A, B), with any of 'rows', and 'sorted' or 'stable', after B.
  % C equals A(ia). It is a column unless A is a row.
  % Example:
  %   [C, ia] = setdiff([3 6 2 1 5 1 1], [2 4 6])
  flags = compat_set_flags('setdiff', varargin, {'rows', 'sorted', 'stable'});
  pair = compat_set_pair('setdiff', A, B, flags.rows);
  [C, ia] = compat_set_result(pair, pair.firstB == 0, false(size(pair.firstB)), flags.stable, pair.isRowA);
  varargout = {C, ia};
end
