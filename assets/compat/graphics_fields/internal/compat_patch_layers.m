function layers = compat_patch_layers(h, state, scene)
  % The layers that draw a patch.
  p = state.properties;
  layers = {};
  if ~isempty(state.problem)
    compat_notice(['A patch is not drawn. ', state.problem]);
    return
  elseif isempty(p.Vertices) || isempty(p.Faces)
    return
  end
  mesh.V = [double(p.Vertices), zeros(size(p.Vertices, 1), 3 - size(p.Vertices, 2))];
  mesh.F = compat_full_faces(p.Faces);
  [mesh.faceC, mesh.vertexC, mesh.E, mesh.alpha] = deal(p.FaceVertexCData, [], [], p.FaceAlpha);
  counts = [size(mesh.F, 1), size(mesh.V, 1)];
  if size(mesh.faceC, 1) == counts(2)
    mesh.vertexC = mesh.faceC;
    if counts(1) ~= counts(2)
      mesh.faceC = mesh.vertexC(mesh.F(:, 1), :);
    end
  end
  if ischar(p.FaceAlpha)
    alpha = compat_map_alpha(h, p.FaceVertexAlphaData(:), p.AlphaDataMapping);
    mesh.alpha = 1;
    if any(numel(alpha) == [1, counts(1)])
      mesh.alpha = alpha;
    elseif numel(alpha) == counts(2)
      mesh.alpha = mean(reshape(alpha(mesh.F(:)), size(mesh.F)), 2);
      compat_notice('Each face of a patch is drawn with one opacity, the mean of those at its vertices.');
    end
  end
  whole = all(isfinite(mesh.V(:)));
  if ~whole && ~isequal(p.FaceColor, 'none') && isnumeric(p.FaceColor) && ~isequal(p.FaceColor, [0 0 0])
    compat_notice('A face of a patch that has a NaN or an Inf among its coordinates is not filled.');
  end
  mesh.outlined = whole && (isnumeric(p.EdgeColor) || (counts(1) > 1 && size(mesh.F, 2) <= 4));
  mesh.upright = isfield(state, 'upright');
  layers = compat_mesh_layers(h, mesh, p, scene);
  for k = 1:numel(layers) * isfield(state, 'lid')
    % The top (1) or the bottom (-1) of a solid is before or behind all its sides, wherever its centre lies.
    layer = layers{k};
    layer.depth = layer.depth + 10 * state.lid * sign(scene.toward(3));
    layers{k} = layer;
  end
end
