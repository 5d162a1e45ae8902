function [C, h] = compat_contour(name, args)
  % The work of contour, contourf and contour3.
  [ax, data, pairs] = compat_field_arguments(args);
  if isempty(data) || numel(data) > 4
    error('graphics:data', [name, ' takes Z, or X, Y and Z, with or without levels, and then properties.']);
  end
  values = compat_contour_properties();
  Z = double(compat_field_values('Z', data{1 + 2 * (numel(data) > 2)}));
  if any(size(Z) < 2)
    error('graphics:data', 'Z must be at least a 2-by-2 matrix. Make a grid with meshgrid.');
  end
  values.ZData = Z;
  if strcmp(name, 'contourf')
    [values.Fill, values.FaceColor, values.LineColor, values.EdgeColor] = deal('on', 'flat', [0 0 0], [0 0 0]);
  end
  if mod(numel(data), 2) == 0 && ~isempty(data{end})
    values.LevelList = compat_contour_levels(Z, data{end}, strcmp(name, 'contourf'));
    values.LevelListMode = 'manual';
  end
  if mod(numel(pairs), 2) == 1 && ~isstruct(pairs{1})
    [styled, style] = compat_line_spec(pairs{1});
    if ~styled
      error('graphics:pairs', 'After the data comes a line style such as ''k--'', or pairs of a name and a value.');
    elseif isfield(style, 'Marker')
      style = rmfield(style, 'Marker');
    end
    pairs{1} = style;
  end
  ax = compat_new_plot(ax);
  if strcmp(name, 'contour3')
    values.ZLocation = 'level';
    compat_view_3d(ax);
  else
    compat_view_2d(ax);
  end
  [values.XData, values.YData] = deal(1:size(Z, 2), (1:size(Z, 1))');
  if numel(data) > 2
    values.XData = compat_axis_values(ax, 'X', data{1});
    values.YData = compat_axis_values(ax, 'Y', data{2});
    [~, ~, problem] = compat_field_grid(values.XData, values.YData, Z);
    if ~isempty(problem)
      error('graphics:data', problem);
    end
  end
  h = compat_field(ax, 'contour', values, 'compat_draw_contour', pairs);
  C = get(h, 'ContourMatrix');
end
