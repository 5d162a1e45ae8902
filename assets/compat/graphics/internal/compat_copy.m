function copy = compat_copy(h, parent)
  % The work of copyobj, for one object.
  type = get(h, 'Type', 'native');
  if strcmp(type, 'axes')
    compat_update_axes(h);
    copy = axes('native', parent);
  else
    copy = feval(['__', strrep(type, 'surface', 'surf'), '__'], 'Parent', parent);
  end
  labels = {'Title', 'XLabel', 'YLabel', 'ZLabel'};
  names = properties(h);
  names = names(~endsWith(names, [labels, {'Parent', 'Children', 'Type', 'BoundingBox', 'DataLimits', 'TightInset'}]));
  % Setting a value makes its mode manual, so the modes come last.
  names = [names(~endsWith(names, 'Mode')); names(endsWith(names, 'Mode'))];
  for k = 1:numel(names)
    value = get(h, names{k}, 'native');
    if ~isequaln(value, get(copy, names{k}, 'native'))
      set(copy, 'native', names{k}, value);
    end
  end
  state = compat_state(copy);
  state = rmfield(state, intersect(fieldnames(state), {'layout', 'links', 'tied', 'rulings', 'seen_by_legend'}));
  if isfield(state, 'added')
    state.added = rmfield(state.added, intersect(fieldnames(state.added), {'Legend', 'Colorbar', 'Subtitle'}));
  end
  compat_state(copy, state);
  children = compat_children(h);
  for k = 1:numel(children)
    if ~strcmp(type, 'axes') || ~isfield(compat_state(children(k)), 'decoration')
      compat_copy(children(k), copy);
    end
  end
  for role = [labels(1:4 * strcmp(type, 'axes')), {'Subtitle'}]
    label = compat_label_of(h, role{1});
    if ~isempty(label)
      looks = {'String', 'Interpreter', 'FontSize', 'FontName', 'FontWeight', 'FontAngle', 'Color', 'Rotation'};
      set(compat_label(copy, role{1}), looks, get(label, looks));
    end
  end
end
