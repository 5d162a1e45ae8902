function r = mod(x, y)
  % Find the remainder after division that has the sign of the divisor.
  % mod(x, y), where a dimension of size 1 expands to match the other array
  % Example:
  %   mod([7; -7], [2 3 4])
  if isinteger(y) && isfloat(x)
    r = mod(cast(x, class(y)), y);
    return
  elseif isscalar(y)
    r = builtin('mod', x, y);
    return
  end
  if ~isscalar(x) && ~isequal(size(x), size(y))
    compat_used('mod');
    [x, y] = compat_broadcast('mod', x, y);
  end
  if ndims(y) > 2 && isfloat(x) && isfloat(y) && (issingle(x) || issingle(y))
    % Nelson would read the singles as doubles.
    r = single(builtin('mod', double(single(x)), double(single(y))));
  else
    r = builtin('mod', x, y);
  end
end
