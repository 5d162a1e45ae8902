function compat_set(h, args)
  % The work of set.
  if isscalar(h) && compat_set_points(h, args)
    return
  end
  for k = 1:numel(h)
    one = h(k);
    if ~isgraphics(one)
      error('graphics:deleted', 'Invalid or deleted object.');
    end
    type = get(one, 'Type', 'native');
    pairs = compat_set_pairs(args, k);
    changed = {};
    for j = 1:2:numel(pairs)
      name = pairs{j};
      value = pairs{j + 1};
      if (ischar(name) || isa(name, 'string')) && strncmpi(char(name), 'default', 7)
        compat_set_default(one, char(name), value);
        continue
      end
      state = compat_state(one);
      [name, native] = compat_resolve(one, state, name);
      % After h.a.b = v, Nelson gives h.a the object that it already has.
      if isa(value, 'graphics_object') && isequal(value, get(one, name))
        continue
      elseif any(strcmp(name, {'XData', 'YData', 'ZData'})) && any(strcmp(class(value), ...
          {'datetime', 'duration', 'categorical'})) && ~strcmp(type, 'axes')
        value = compat_axis_values(ancestor(one, 'axes'), name(1), value);
      end
      value = compat_property_value(name, value);
      if isfield(state, 'properties') && isfield(state.properties, name)
        state.properties.(name) = value;
        changed{end + 1} = name;
        compat_state(one, state);
        if native && any(strcmp(name, {'DisplayName', 'Visible', 'Tag'}))
          set(one, 'native', name, value);
        end
      elseif isfield(state, 'ruler') && any(strcmp(name, compat_ruler_properties()))
        compat_set_ruler(one, state.ruler, name, value);
      elseif strcmp(type, 'axes')
        compat_set_axes(one, state, name, value, native);
      elseif strcmp(type, 'line')
        compat_set_line(one, state, name, value, native);
      elseif strcmp(type, 'figure')
        compat_set_figure(one, state, name, value, native);
      else
        compat_set_plain(one, state, name, value, native);
      end
      if isfield(state, 'tied') && isfield(state.tied, name)
        compat_follow_tied(one, state.tied.(name), name);
      end
    end
    if ~isempty(changed)
      state = compat_state(one);
      if isfield(state, 'draw')
        state.changed = changed;
        compat_state(one, state);
        feval(state.draw, one);
      end
    end
  end
end
