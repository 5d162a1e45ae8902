function layer = compat_edge_layer(mesh, p, scene, parts, opacity)
  % The edges of a mesh as a layer of their own, each in parts pieces. See compat_mesh_layers.
  [count, width] = size(mesh.F);
  V = mesh.V;
  depth = V * mesh.sight';
  if isnumeric(p.EdgeColor) && opacity == 1 && mesh.outlined && width > 2 && (parts == 1 || scene.flat || width > 4)
    % Whole outlines keep their dashes and their corners.
    layer = compat_layer(reshape(V(mesh.F(:), 1), count, width), reshape(V(mesh.F(:), 2), count, width), ...
      reshape(V(mesh.F(:), 3), count, width));
    [layer.edge, layer.alpha] = deal(p.EdgeColor, 0);
    depth = max(reshape(depth(mesh.F(:)), count, width), [], 2);
  else
    E = mesh.E;
    if isempty(E)
      E = [mesh.F(:), reshape(mesh.F(:, [2:width, 1]), [], 1)];
    end
    if width > 4 || scene.flat
      parts = 1;
    end
    along = [0:parts - 1, 1:parts, 0:parts - 1] / parts;
    place = cell(1, 3);
    for k = 1:3
      place{k} = reshape(reshape(V(E(:), k), [], 2) * [1 - along; along], [], 3);
    end
    layer = compat_layer(place{:});
    pieces = size(layer.X, 1);
    middle = ((1:parts) - 0.5) / parts;
    if isnumeric(p.EdgeColor)
      layer.edge = p.EdgeColor;
    elseif isempty(mesh.vertexC)
      layer.edge = compat_mesh_colors(scene.scale, mesh.faceC);
    elseif strcmp(p.EdgeColor, 'interp')
      layer.edge = compat_mesh_colors(scene.scale, compat_blend_corners(double(mesh.vertexC), E, [1 - middle; middle]));
    else
      layer.edge = compat_mesh_colors(scene.scale, mesh.vertexC(E(:, 1), :));
    end
    % Only edges that have a colour each can be translucent.
    layer.edge = layer.edge(mod(0:pieces - 1, size(layer.edge, 1)) + 1, :);
    layer.alpha = opacity;
    corners = reshape(depth(mesh.F(:)), count, width);
    if width > 4
      depth = repmat(corners * ones(width, 1) / width, width, 1);
      depth = depth + 1e-9 * max(abs(depth));
    else
      % An edge must come after the faces on both sides of it.
      lift = max([0, compat_finite_range(max(corners, [], 2) - min(corners, [], 2))]) / parts;
      depth = compat_blend_corners(depth, E, [1 - middle; middle]) + lift / 2;
    end
  end
  [layer.width, layer.style] = deal(p.LineWidth, p.LineStyle);
  if ~scene.flat
    layer.depth = depth;
  end
end
