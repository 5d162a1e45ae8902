function value = get(h, varargin)
  % Read properties of graphics objects.
  % get(h, name) takes the name in any case, or shortened. For several objects it gives a column of cells.
  % get(h, names) gives a cell with a row for each object, and get(h) a struct of all the properties.
  % get(h, name, 'native') reads what Nelson itself holds.
  % Example:
  %   h = plot(1:3);
  %   width = get(h, 'linewidth');
  if nargin == 3
    if isscalar(h)
      value = builtin('@graphics_object/get', h, varargin{1});
    else
      value = cell(numel(h), 1);
      if ~isempty(h)
        [value{1:numel(h)}] = builtin('@graphics_object/get', h, varargin{1});
      end
    end
    return
  end
  if nargin == 2 && isscalar(h) && ischar(varargin{1})
    name = varargin{1};
    switch name
      case {'', 'Children', 'UserData', 'Type', 'Title', 'Extent', 'TightInset', 'Position', 'OuterPosition', ...
          'CLim', 'ScreenSize', 'Layout', 'Annotation', 'BaseLine'}
        quick = false;
      otherwise
        % What belongs to an x, y or z axis may have to be worked out first.
        quick = name(1) < 'X' || endsWith(name, 'Data');
    end
    if quick
      try
        stored = builtin('@graphics_object/get', h, 'UserData');
        if isfield(stored, 'compat_state')
          state = stored.compat_state;
          quick = ~isfield(state, 'ruler') && ~isfield(state, 'computed');
          if quick && isfield(state, 'properties') && isfield(state.properties, name)
            value = state.properties.(name);
            return
          end
          quick = quick && ~(isfield(state, 'added') && isfield(state.added, name));
        end
        if quick
          value = builtin('@graphics_object/get', h, name);
          return
        end
      catch
        % The name is not spelt as Nelson has it, or Nelson lacks the property.
      end
    end
  end
  compat_used('get');
  value = compat_get(h, varargin);
end
