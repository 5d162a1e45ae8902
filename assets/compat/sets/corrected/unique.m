function varargout = unique(A, varargin)
  % Give the values of an array without repeats.
  % [C, ia, ic] = unique(A), with any of 'rows', 'sorted' or 'stable', and 'first' or 'last', after A.
  % C equals A(ia), and A(:) equals C(ic). ia and ic are columns, and so is C unless A is a row.
  % Each NaN and each missing string is a value of its own.
  % Example:
  %   [C, ia, ic] = unique([9 2 9 5], 'stable')
  if nargin == 1 && nargout < 2 && isnumeric(A) && isreal(A) && ~isempty(A) && ~issparse(A)
    varargout = {builtin('unique', A)};
    return
  end
  compat_used('unique');
  flags = compat_set_flags('unique', varargin, {'rows', 'sorted', 'stable', 'first', 'last'});
  if flags.first && flags.last
    error('unique:option', 'unique: give ''first'' or ''last'', not both.');
  end
  items = compat_set_items('unique', A, flags.rows);
  ic = compat_set_codes(items);
  count = max([0; ic]);
  if flags.last
    ia = numel(ic) + 1 - compat_set_first(ic(end:-1:1), count);
  else
    ia = compat_set_first(ic, count);
  end
  if flags.stable && count > 0
    [ia, order] = sort(ia);
    renumbered = compat_set_first(order, count);
    ic = renumbered(ic);
  end
  C = compat_take(items, 1, ia);
  if isrow(A) && ~flags.rows
    C = reshape(C, 1, []);
  end
  varargout = {C, ia, ic};
end
