function varargout = union(A, B, varargin)
  % Give the values that are in either of two arrays, without repeats.
  % [C, ia, ib] = union(A, B), with any of 'rows', and 'sorted' or 'stable', after B.
  % C is made of A(ia) and B(ib). It is a column unless both inputs are rows.
  % Example:
  %   [C, ia, ib] = union([5 7 1], [3 1 1])
  flags = compat_set_flags('union', varargin, {'rows', 'sorted', 'stable'});
  pair = compat_set_pair('union', A, B, flags.rows);
  [C, ia, ib] = compat_set_result(pair, pair.firstA > 0, pair.firstA == 0, flags.stable, pair.isRowA && pair.isRowB);
  varargout = {C, ia, ib};
end
