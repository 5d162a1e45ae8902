function found = findobj(varargin)
  % Find graphics objects by their properties.
  % findobj(name, value, ...) searches all figures, and findobj(h, ...) under h, after 'flat' or '-depth', n no deeper.
  % Tests are name, value; '-regexp', name, pattern; '-property', name; or a cell of tests. They may be joined by
  % '-and', '-or' and '-xor', and follow '-not'.
  % Example:
  %   plot(magic(3));
  %   lines = findobj(gca(), 'Type', 'line');
  found = compat_find_objects(varargin, false);
end
