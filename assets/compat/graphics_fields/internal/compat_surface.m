function h = compat_surface(name, args, style)
  % The work of surf, mesh and surface. style holds the properties in which the function name differs from surf.
  [ax, data, pairs] = compat_field_arguments(args);
  low = strcmp(name, 'surface');
  if numel(data) > 4 || (isempty(data) && ~low)
    error('graphics:data', [name, ' takes Z, or X, Y and Z, with or without colours C, and then properties.']);
  end
  values = compat_surface_properties(style{:});
  if ~isempty(data)
    values.ZData = compat_field_values('Z', data{1 + 2 * (numel(data) > 2)});
    if ~low && (isvector(values.ZData) || isscalar(values.ZData))
      error('graphics:data', 'Z must be a matrix, not a scalar or vector. Make a grid with meshgrid.');
    end
  end
  if mod(numel(data), 2) == 0 && ~isempty(data)
    [values.CData, values.CDataMode] = deal(compat_field_values('C', data{end}), 'manual');
  end
  if ~low
    ax = compat_new_plot(ax);
    compat_view_3d(ax);
  elseif isempty(ax)
    ax = gca();
  end
  if numel(data) > 2
    values.XData = compat_field_values('X', compat_axis_values(ax, 'X', data{1}));
    values.YData = compat_field_values('Y', compat_axis_values(ax, 'Y', data{2}));
    [values.XDataMode, values.YDataMode] = deal('manual', 'manual');
  end
  h = compat_field(ax, 'surface', values, 'compat_draw_surface', pairs);
  state = compat_state(h);
  [~, ~, problem] = compat_surface_grid(state.properties);
  if ~isempty(problem)
    delete(h);
    error('graphics:data', problem);
  end
end
