function tf = isstr(value)
  % Tell whether a value is a character array, under the older name of ischar.
  % tf = isstr(value)
  % Example:
  %   isstr('a')
  tf = ischar(value);
end
