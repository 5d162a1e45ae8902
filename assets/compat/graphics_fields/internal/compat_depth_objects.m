function [patches, curves, roles] = compat_depth_objects(children)
  % Nelson's patches that draw the fields among the children of an axes, and its lines and scatters, as cells.
  % roles has a letter for each child: f for faces, c for lines or markers, t for a text, and a space for the rest.
  [patches, curves] = deal({}, {});
  roles = blanks(numel(children));
  types = compat_each(children, 'Type');
  if ~any(strcmp(types, 'hggroup'))
    return
  end
  for k = reshape(find(strcmp(compat_each(children, 'Visible'), 'on')), 1, [])
    state = compat_state(children(k));
    if strcmp(types{k}, 'text')
      roles(k) = 't';
      continue
    elseif isfield(state, 'decoration') && ~isfield(state, 'of')
      continue
    end
    parts = children(k);
    if strcmp(types{k}, 'hggroup')
      parts = compat_children(children(k));
    end
    for j = 1:numel(parts)
      if any(strcmp(get(parts(j), 'Type', 'native'), {'line', 'scatter'}))
        curves{end + 1} = parts(j);
        roles(k) = 'c';
      end
    end
    if isfield(state, 'finish') && isequal(state.finish, 'compat_finish_field') && numel(parts) > 1
      painted = compat_children(parts(2));
      for j = 1:numel(painted)
        patches{end + 1} = painted(j);
        roles(k) = 'f';
      end
    end
  end
end
