function h = compat_field(ax, kind, values, draw, pairs)
  % Make a chart that is drawn as faces: a surface, a patch, a contour plot or an image.
  % pairs are the user's properties. Those among values are in force from the first draw, and listed in changed.
  pairs = compat_set_pairs(pairs, 1);
  names = fieldnames(values);
  changed = {};
  later = {};
  for k = 1:2:numel(pairs)
    name = '';
    if ischar(pairs{k}) || isa(pairs{k}, 'string')
      name = compat_property_name(char(pairs{k}), names);
    end
    if isempty(name)
      later = [later, pairs(k:k + 1)];
    else
      values.(name) = compat_property_value(name, pairs{k + 1});
      changed{end + 1} = name;
    end
  end
  if ~isgraphics(ax, 'axes')
    % Nelson draws nothing but patches two groups deep, and compat_finish looks only at the children of an axes.
    if any(strcmp(kind, {'patch', 'surface'})) && ~isfield(compat_state(ax), 'kind')
      compat_field_mark(ax, 'finish', 'compat_finish_group');
    else
      ax = compat_field_axes(ax);
    end
  end
  for letter = 'XYZ'
    if isfield(values, [letter, 'Data']) && isnumeric(values.([letter, 'Data']))
      compat_guard_flat(ax, letter, values.([letter, 'Data']));
    end
  end
  h = __hggroup__('Parent', ax);
  compat_state(h, struct('kind', kind, 'properties', values, 'draw', draw, 'changed', {changed}, ...
    'finish', 'compat_finish_field', 'stage', 4));
  try
    feval(draw, h);
    if ~isempty(later)
      set(h, later{:});
    end
  catch failure
    delete(h);
    rethrow(failure);
  end
end
