function value = compat_get(h, args)
  % The work of get, for all that Nelson cannot answer alone.
  if isempty(h)
    value = [];
    return
  elseif isempty(args)
    value = struct();
    names = compat_property_names(h(1));
    for k = 1:numel(h)
      for j = 1:numel(names)
        value(k, 1).(names{j}) = get(h(k), names{j});
      end
    end
    return
  elseif numel(h) > 1 || iscell(args{1})
    names = cellstr(args{1});
    value = cell(numel(h), numel(names));
    for k = 1:numel(h)
      for j = 1:numel(names)
        value{k, j} = get(h(k), names{j});
      end
    end
    return
  elseif ~isgraphics(h)
    error('graphics:deleted', 'Invalid or deleted object.');
  end
  name = args{1};
  if (ischar(name) || isa(name, 'string')) && strncmpi(char(name), 'default', 7)
    value = compat_get_default(h, char(name));
    return
  end
  state = compat_state(h);
  [name, native] = compat_resolve(h, state, name);
  type = get(h, 'Type', 'native');
  if isfield(state, 'computed') && any(strcmp(state.computed, name))
    value = feval(state.read, h, name);
    return
  elseif strcmp(name, 'Layout') && isfield(state, 'tile')
    value = state.tile;
    return
  elseif strcmp(name, 'BaseLine')
    value = compat_base_line_object(h);
    return
  elseif isfield(state, 'properties') && isfield(state.properties, name)
    value = state.properties.(name);
    return
  elseif isfield(state, 'ruler') && any(strcmp(name, compat_ruler_properties()))
    value = compat_get_ruler(h, state.ruler, name);
    return
  elseif strcmp(type, 'axes')
    [found, value] = compat_get_axes(h, state, name);
    if found
      return
    end
  end
  if strcmp(type, 'figure') && any(strcmp(name, {'Position', 'InnerPosition', 'OuterPosition'}))
    value = compat_from_pixels(compat_figure_place(h), get(h, 'Units'), compat_screen_size());
  elseif isfield(state, 'added') && isfield(state.added, name)
    value = state.added.(name);
  elseif strcmp(name, 'Type') && isfield(state, 'kind')
    value = state.kind;
  elseif strcmp(name, 'Children')
    value = compat_listed_children(h, false);
  elseif strcmp(name, 'ScreenSize')
    value = [1 1 compat_screen_size()];
  elseif strcmp(name, 'Extent') && strcmp(type, 'text')
    value = compat_text_extent(h);
  elseif native
    value = get(h, name, 'native');
    if strcmp(name, 'UserData') && isfield(value, 'compat_state')
      value = value.user;
    end
  else
    added = compat_added_properties(type);
    value = added.(name);
  end
  if strcmp(name, 'Annotation')
    value.LegendInformation.Series = h;
  end
end
