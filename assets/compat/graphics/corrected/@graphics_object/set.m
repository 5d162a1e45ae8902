function set(h, varargin)
  % Change properties of graphics objects.
  % set(h, name, value, ...) takes the names in any case, or shortened. set(h, s) takes them from a struct, and
  % set(h, names, values) from a cell with a row of values for each object.
  % set(h, 'DefaultLineLineWidth', 2) and the like apply to what is later drawn in the root, a figure or an axes.
  % set(h, 'native', name, value, ...) writes what Nelson itself holds.
  % Example:
  %   h = plot(1:3);
  %   set(h, 'linewidth', 2, 'Color', [1 0 0 0.5]);
  if nargin > 1 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    if nargin > 2
      builtin('@graphics_object/set', h, varargin{2:end});
    end
  else
    compat_used('set');
    compat_set(h, varargin);
  end
end
