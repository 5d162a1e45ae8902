function h = compat_triangles(name, args, style)
  % The work of trisurf and trimesh. style holds the properties in which the function name differs from trisurf.
  [ax, data, pairs] = compat_field_arguments(args);
  if strcmp(name, 'trimesh') && numel(data) == 3
    h = triplot(args{:});
    return
  elseif ~any(numel(data) == [4 5]) || numel(data{2}) ~= numel(data{3}) || numel(data{2}) ~= numel(data{4})
    error('graphics:data', [name, ' takes the triangles, then x, y and z of the same size, and colours if any.']);
  end
  ax = compat_new_plot(ax);
  compat_view_3d(ax);
  h = compat_patch(ax, {}, [{'Faces', data{1}, 'Vertices', [data{2}(:), data{3}(:), data{4}(:)], ...
    'FaceVertexCData', data{end}(:), 'FaceColor', 'flat'}, style, pairs]);
end
