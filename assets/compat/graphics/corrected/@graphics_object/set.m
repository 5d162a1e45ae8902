function set(h, varargin)
  % Change properties of graphics objects.
  % set(h, name, value, ...) takes the names in any case, or shortened. set(h, s) takes them from a struct, and
  % set(h, names, values) from a cell with a row of values for each object.
  % set(h, 'native', name, value, ...) writes what Nelson itself holds.
  % Example:
  %   h = plot(1:3);
  %   set(h, 'linewidth', 2, 'Color', [1 0 0 0.5]);
  if nargin > 1 && ischar(varargin{1}) && strcmp(varargin{1}, 'native')
    if nargin > 2
      builtin('@graphics_object/set', h, varargin{2:end});
    end
    return
  end
  if nargin == 3 && numel(h) == 1 && ischar(varargin{1}) && any(strcmp(varargin{1}, ...
      {'ColorOrderIndex', 'LineStyleOrderIndex', 'Tag', 'CLim', 'CLimMode', 'View', 'CurrentAxes'}))
    if ~isfield(builtin('@graphics_object/get', h, 'UserData'), 'compat_state')
      builtin('@graphics_object/set', h, varargin{:});
      return
    end
  end
  compat_set(h, varargin);
end
