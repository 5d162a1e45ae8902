function r = rem(x, y)
  % Find the remainder after division that has the sign of the dividend.
  % rem(x, y), where a dimension of size 1 expands to match the other array
  % Example:
  %   rem([7; -7], [2 3 4])
  if isscalar(y)
    r = builtin('rem', x, y);
    return
  end
  if ~isscalar(x) && ~isequal(size(x), size(y))
    compat_used('rem');
    [x, y] = compat_broadcast('rem', x, y);
  end
  if ndims(y) > 2 && isfloat(x) && isfloat(y) && (issingle(x) || issingle(y))
    % Nelson would read the singles as doubles.
    r = single(builtin('rem', double(single(x)), double(single(y))));
  else
    r = builtin('rem', x, y);
  end
end
