function compat_paint_faces(canvas, layer, rows, alpha)
  % Make one patch of Nelson's from some polygons of a layer.
  % With 'interp' it takes a face's colour from the row of its first vertex, and with 'flat' an edge's from the row
  % of its face. So one table holds the colours of the edges and then those of the faces, with empty faces to match.
  count = numel(rows);
  vertices = [reshape(layer.X(rows, :), [], 1), reshape(layer.Y(rows, :), [], 1), reshape(layer.Z(rows, :), [], 1)];
  faces = reshape(1:size(vertices, 1), count, []);
  [face, edge, style, colors] = deal(layer.face, layer.edge, layer.style, []);
  if isempty(face)
    face = [1 1 1];
  elseif size(face, 1) > 1
    colors = face(rows, :);
    face = 'interp';
  end
  if isempty(edge)
    edge = 'none';
    style = 'none';
    if layer.smooth
      style = '-';
    end
  elseif size(edge, 1) > 1
    colors = [edge(rows, :); colors; zeros(count - size(colors, 1), 3)];
    vertices = [vertices(1:count, :); vertices];
    faces = [faces + count; NaN(size(faces))];
    edge = 'flat';
  end
  % Nelson widens a line by 0.2 but not an edge. A pen over a pixel wide is slow, so dense meshes do without.
  width = layer.width + 0.2 * (size(layer.X, 1) <= 1000 || (size(layer.X, 1) <= 4000 && size(layer.edge, 1) > 1));
  __patch__('native', 'Parent', canvas, 'Vertices', vertices, 'Faces', faces, 'FaceVertexCData', colors, ...
    'FaceColor', face, 'EdgeColor', edge, 'FaceAlpha', alpha, 'LineStyle', style, 'LineWidth', width);
end
