function found = findall(varargin)
  % Find graphics objects by their properties, as findobj does, but also labels and those with hidden handles.
  % Example:
  %   plot(1:3);
  %   set(findall(gcf(), '-property', 'FontSize'), 'FontSize', 12);
  found = compat_find_objects(varargin, true);
end
