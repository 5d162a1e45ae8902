function part = compat_marker_part(x, y, z, color, p)
  % Markers as the Marker properties of p describe them. color stands for 'auto' and 'flat'.
  part = compat_part('markers', x(:), y(:), z(:));
  part.marker = p.Marker;
  part.sizes = p.MarkerSize;
  part.width = p.LineWidth;
  part.paints = {p.MarkerEdgeColor, p.MarkerFaceColor};
  part.flat = strcmp(part.paints, 'flat');
  part.paints(part.flat | strcmp(part.paints, 'auto')) = {color};
  part.alphas = {1, 1};
  part.opacity = [];
  if strcmp(p.Marker, 'none')
    part.type = 'extent';
  else
    part.key = struct('Marker', p.Marker, 'MarkerSize', p.MarkerSize(1), 'MarkerEdgeColor', part.paints{1}, ...
      'MarkerFaceColor', part.paints{2}, 'Color', color, 'LineWidth', p.LineWidth);
  end
end
