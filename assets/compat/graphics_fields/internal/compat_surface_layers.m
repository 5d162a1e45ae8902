function layers = compat_surface_layers(h, state, scene)
  % The layers that draw a surface.
  p = state.properties;
  [X, Y, problem] = compat_surface_grid(p);
  layers = {};
  if ~isempty(problem)
    compat_notice(['A surface is not drawn. ', problem]);
    return
  elseif numel(p.ZData) < 2
    return
  end
  [Z, C, A] = deal(double(p.ZData), p.CData, p.AlphaData);
  if strcmp(p.FaceColor, 'texturemap')
    if ~strcmp(p.LineStyle, 'none') && isnumeric(p.EdgeColor)
      wire = state;
      [wire.properties.FaceColor, wire.properties.CData] = deal('none', Z);
      layers = compat_surface_layers(h, wire, scene);
    end
    shape = max(min([size(C, 1), size(C, 2)], 250), size(Z) - 1);
    down = compat_stretch_weights(size(Z, 1), shape(1) + 1);
    across = compat_stretch_weights(size(Z, 2), shape(2) + 1)';
    [X, Y, Z] = deal(down * X * across, down * Y * across, down * Z * across);
    C = C(ceil(((1:shape(1)) - 0.5) / shape(1) * size(C, 1)), ceil(((1:shape(2)) - 0.5) / shape(2) * size(C, 2)), :);
    [p.FaceColor, p.LineStyle] = deal('flat', 'none');
  end
  [rows, columns] = size(Z);
  index = reshape(1:rows * columns, rows, columns);
  first = reshape(index(1:end - 1, 1:end - 1), [], 1);
  mesh.V = [X(:), Y(:), Z(:)];
  mesh.F = [first, first + rows, first + rows + 1, first + 1];
  mesh.faceC = reshape(C(1:rows - 1, 1:columns - 1, :), [], size(C, 3));
  mesh.vertexC = [];
  if size(C, 1) == rows
    mesh.vertexC = reshape(C, [], size(C, 3));
  end
  mesh.alpha = p.FaceAlpha;
  if ischar(p.FaceAlpha)
    A = compat_map_alpha(h, A, p.AlphaDataMapping);
    mesh.alpha = A(1);
    if all(size(A) >= [rows, columns] - 1)
      mesh.alpha = reshape(A(1:rows - 1, 1:columns - 1), [], 1);
    end
  end
  mesh.E = zeros(0, 2);
  if ~strcmp(p.MeshStyle, 'column')
    starts = reshape(index(:, 1:end - 1), [], 1);
    mesh.E = [starts, starts + rows];
  end
  if ~strcmp(p.MeshStyle, 'row')
    starts = reshape(index(1:end - 1, :), [], 1);
    mesh.E = [mesh.E; starts, starts + 1];
  end
  if isempty(first)
    mesh.F = mesh.E;
  end
  mesh.outlined = strcmp(p.MeshStyle, 'both');
  across = X(1, 2:end) - X(1, 1:end - 1);
  down = Y(2:end, 1) - Y(1:end - 1, 1);
  mesh.upright = (all(across > 0) || all(across < 0)) && (all(down > 0) || all(down < 0)) ...
    && isequal(X, repmat(X(1, :), rows, 1)) && isequal(Y, repmat(Y(:, 1), 1, columns));
  layers = [compat_mesh_layers(h, mesh, p, scene), layers];
end
