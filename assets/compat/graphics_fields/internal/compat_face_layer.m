function [layer, parts] = compat_face_layer(mesh, p, scene, edged)
  % The faces of a mesh as a layer, coloured and lit. See compat_mesh_layers.
  % Nelson fills a polygon with one colour at one depth. So where colours vary across a face, or other objects may
  % pass through it, it is split into parts by parts smaller ones.
  graded = strcmp(p.FaceColor, 'interp') && ~isempty(mesh.vertexC);
  lit = ~isempty(scene.lights) && ~strcmp(p.FaceLighting, 'none');
  rounded = lit && ~strcmp(p.FaceLighting, 'flat');
  F = mesh.F;
  source = (1:size(F, 1))';
  if size(F, 2) > 4 && graded
    [F, source] = compat_triangulate_faces(mesh.V, F);
  end
  parts = 1;
  if size(F, 2) <= 4 && (graded || rounded || ~isempty(scene.members))
    F = F(:, min(1:4, size(F, 2)));
    span = (scene.limits(:, 2) - scene.limits(:, 1))';
    reach = 0;
    for k = 1:3 - scene.flat
      corners = reshape(mesh.V(F(:), k), size(F));
      reach = max([reach, compat_finite_range(abs(corners - corners(:, [2 3 4 1]))) / span(k)]);
    end
    pixels = min(reach, 4) * max(scene.pixels) / (2 - scene.flat);
    if graded || rounded
      parts = min([ceil(pixels / 2), floor(sqrt(60000 / size(F, 1))), 100]);
    else
      parts = min(ceil(pixels / 8), floor(sqrt(3000 / size(F, 1))));
    end
    if parts < 1 || (edged && pixels < 25)
      parts = 1;
    end
  end
  [count, width] = size(F);
  middle = repmat(1 / width, width, 1);
  place = cell(1, 3);
  for k = 1:3
    place{k} = reshape(mesh.V(F(:), k), count, width);
  end
  if parts > 1
    [u, v] = meshgrid((0:parts - 1) / parts);
    u = [u(:); u(:) + 1 / parts; u(:) + 1 / parts; u(:)]';
    v = [v(:); v(:); v(:) + 1 / parts; v(:) + 1 / parts]';
    weights = [(1 - u) .* (1 - v); u .* (1 - v); u .* v; (1 - u) .* v];
    middle = reshape(reshape(weights, [], 4) * middle, 4, []);
    for k = 1:3
      place{k} = reshape(place{k} * weights, [], 4);
    end
    source = repmat(source, parts ^ 2, 1);
  end
  layer = compat_layer(place{:});
  layer.smooth = numel(source) == 1;
  layer.alpha = mesh.alpha;
  if ~isscalar(mesh.alpha)
    layer.alpha = mesh.alpha(source, :);
  end
  if isnumeric(p.FaceColor)
    layer.face = p.FaceColor;
  elseif graded
    data = mesh.vertexC;
    if size(data, 2) == 3
      data = compat_true_color(data);
    end
    layer.face = compat_mesh_colors(scene.scale, compat_blend_corners(double(data), F, middle));
  else
    layer.face = compat_mesh_colors(scene.scale, mesh.faceC);
    if size(layer.face, 1) > 1 && numel(source) ~= size(mesh.F, 1)
      layer.face = layer.face(source, :);
    end
  end
  if lit
    if rounded && isequal(size(p.VertexNormals), size(mesh.V))
      normals = p.VertexNormals * diag(scene.aspect .* (1 - 2 * scene.reverse));
    else
      normals = compat_face_normals(mesh.V * diag(1 ./ scene.aspect), mesh.F, rounded);
    end
    if rounded
      normals = compat_blend_corners(normals, F, middle);
    else
      normals = normals(source, :);
    end
    layer.face = compat_light_colors(layer.face, normals, p, scene);
  end
  if ~scene.flat || (~mesh.upright && any(mesh.V(:, 3) ~= mesh.V(1, 3)))
    layer.depth = (mesh.sight(1) * layer.X + mesh.sight(2) * layer.Y + mesh.sight(3) * layer.Z) ...
      * ones(width, 1) / width;
  end
  if size(F, 2) ~= size(mesh.F, 2) && size(mesh.F, 2) > 4
    % The triangles of a polygon must not be outlined.
    parts = max(parts, 2);
  end
end
