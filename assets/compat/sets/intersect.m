function varargout = intersect(A, B, varargin)
  % Give the values that are in both of two arrays, without repeats.
  % [C, ia, ib] = intersect(A, B), with any of 'rows', and 'sorted' or 'stable', after B.
  % C equals A(ia) and B(ib). It is a column unless both inputs are rows.
  % Example:
  %   [C, ia, ib] = intersect([7 1 7 7 4], [7 0 4 4 0])
  flags = compat_set_flags('intersect', varargin, {'rows', 'sorted', 'stable'});
  pair = compat_set_pair('intersect', A, B, flags.rows);
  shared = pair.firstA > 0 & pair.firstB > 0;
  [C, ia] = compat_set_result(pair, shared, false(size(shared)), flags.stable, pair.isRowA && pair.isRowB);
  ib = reshape(pair.firstB(pair.a(ia)), [], 1);
  varargout = {C, ia, ib};
end
