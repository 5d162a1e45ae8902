function places = findstr(first, second)
  % Find the shorter of two character vectors in the longer.
  % places = findstr(first, second). It is the older form of strfind.
  % Example:
  %   findstr('an', 'banana')
  first = compat_text('findstr', first);
  second = compat_text('findstr', second);
  if numel(first) < numel(second)
    places = strfind(second, first);
  else
    places = strfind(first, second);
  end
end
