function r = mod(x, y)
  % Find the remainder after division that has the sign of the divisor.
  % mod(x, y), where a dimension of size 1 expands to match the other array
  % Example:
  %   mod([7; -7], [2 3 4])
  if isscalar(y)
    r = builtin('mod', x, y);
    return
  end
  if ~isscalar(x) && ~isequal(size(x), size(y))
    compat_used('mod');
    [x, y] = compat_broadcast('mod', x, y);
  end
  if ndims(y) > 2 && isfloat(x) && isfloat(y) && issingle(x) ~= issingle(y)
    % Nelson would read the singles as doubles.
    [x, y] = deal(single(x), single(y));
  end
  r = builtin('mod', x, y);
end
