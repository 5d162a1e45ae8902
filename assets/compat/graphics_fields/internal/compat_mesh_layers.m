function layers = compat_mesh_layers(h, mesh, p, scene)
  % The layers that draw the faces and edges of a surface or a patch h, whose properties are p.
  % mesh has V, the vertices; F, a row of them for each face; faceC and vertexC, one column of values or three of
  % colour, either of which may be []; alpha; E, pairs of vertices for the edges, or [] for the outline of each face;
  % outlined, whether an outline in one colour will do; and upright, whether nothing lies above anything else.
  layers = {};
  if isempty(mesh.F)
    return
  end
  compat_mesh_markers(h, mesh.V, p);
  for k = 1:3
    mesh.V(:, k) = compat_scene_points(scene, k, mesh.V(:, k));
  end
  scene.scale.direct = strcmp(p.CDataMapping, 'direct');
  mesh.sight = scene.toward ./ scene.aspect;
  if mesh.upright && isempty(scene.members)
    mesh.sight(3) = 0;
  end
  edged = ~strcmp(p.LineStyle, 'none') && ~isequal(p.EdgeColor, 'none') && ~isequal(p.EdgeAlpha, 0);
  opacity = 1;
  if isnumeric(p.EdgeAlpha)
    opacity = p.EdgeAlpha;
  end
  plain = isnumeric(p.EdgeColor) && opacity == 1;
  filled = ~isequal(p.FaceColor, 'none') && size(mesh.F, 2) > 2;
  parts = 1;
  if filled
    [faces, parts] = compat_face_layer(mesh, p, scene, edged);
    if edged && parts == 1 && mesh.outlined && (plain || isequal(faces.alpha, 1))
      faces.edge = p.EdgeColor;
      if ischar(p.EdgeColor)
        faces.edge = compat_mesh_colors(scene.scale, mesh.faceC);
      end
      if opacity < 1
        count = size(faces.X, 1);
        faces.edge = opacity * repmat(faces.edge, count / size(faces.edge, 1), 1) ...
          + (1 - opacity) * repmat(faces.face, count / size(faces.face, 1), 1);
      end
      [faces.width, faces.style] = deal(p.LineWidth, p.LineStyle);
      edged = false;
    end
    layers = {faces};
  end
  if edged
    layers{end + 1} = compat_edge_layer(mesh, p, scene, parts, opacity);
  end
end
