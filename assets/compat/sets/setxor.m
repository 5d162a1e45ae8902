function varargout = setxor(A, B, varargin)
  % Give the values that are in just one of two arrays, without repeats.
  % [C, ia, ib] = setxor(A, B), with any of 'rows', and 'sorted' or 'stable', after B.
  % C is made of A(ia) and B(ib). It is a column unless both inputs are rows.
  % Example:
  %   [C, ia, ib] = setxor([5 1 3 3 3], [4 1 2])
  flags = compat_set_flags('setxor', varargin, {'rows', 'sorted', 'stable'});
  pair = compat_set_pair('setxor', A, B, flags.rows);
  [C, ia, ib] = compat_set_result(pair, pair.firstB == 0, pair.firstA == 0, flags.stable, pair.isRowA && pair.isRowB);
  varargout = {C, ia, ib};
end
