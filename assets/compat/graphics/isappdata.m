function found = isappdata(h, name)
  % Tell whether setappdata has kept a value under a name.
  % Example:
  %   found = isappdata(gcf(), 'count');
  found = isfield(getappdata(h), char(name));
end
