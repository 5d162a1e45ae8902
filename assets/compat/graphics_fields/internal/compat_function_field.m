function h = compat_function_field(name, args)
  % The work of fsurf, fmesh and fcontour.
  [ax, args] = compat_axes_argument(args);
  [functions, domain, args] = compat_function_arguments(name, args, [-5 5]);
  flat = strcmp(name, 'fcontour');
  if mod(numel(args), 2) == 1
    [styled, style] = compat_line_spec(args{1});
    if ~styled
      error('graphics:pairs', 'After the interval comes a line style such as ''r--'', or pairs of a name and a value.');
    elseif isfield(style, 'Color')
      names = {'FaceColor', 'EdgeColor'};
      style.(names{2 - strcmp(name, 'fsurf')}) = style.Color;
      style = rmfield(style, 'Color');
    end
    args{1} = style;
  end
  ax = compat_new_plot(ax);
  if flat
    [values, kind] = deal(compat_contour_properties(), 'functioncontour');
    values.MeshDensity = 71;
    compat_view_2d(ax);
  else
    style = {'FaceColor', 'interp'};
    if strcmp(name, 'fmesh')
      style = compat_mesh_style();
    end
    values = compat_surface_properties('MeshDensity', 35, 'ShowContours', 'off', 'XDataMode', 'manual', ...
      'YDataMode', 'manual', style{:});
    kind = 'functionsurface';
    compat_view_3d(ax);
  end
  if numel(functions) == 1
    [values.Function, values.XRange, values.YRange] = deal(functions{1}, domain(1:2), domain(3:4));
  elseif flat
    error('graphics:data', 'fcontour takes one function of two variables.');
  else
    [values.XFunction, values.YFunction, values.ZFunction] = functions{:};
    [values.URange, values.VRange] = deal(domain(1:2), domain(3:4));
  end
  h = compat_field(ax, kind, values, 'compat_draw_function_field', args);
  compat_field_mark(h, 'tight', 'XY');
  if ~flat && strcmp(get(h, 'ShowContours'), 'on')
    compat_surface_contours(h);
  end
end
