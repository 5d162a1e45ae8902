function compat_mesh_markers(h, vertices, p)
  % Mark the vertices of a surface or a patch, if its properties p ask for it.
  if strcmp(p.Marker, 'none')
    return
  elseif ~isgraphics(get(h, 'Parent', 'native'), 'axes')
    compat_notice('The markers of a patch or a surface in a group are not drawn.');
    return
  end
  colors = {p.MarkerEdgeColor, p.MarkerFaceColor};
  for k = 1:2
    if ischar(colors{k}) && ~strcmp(colors{k}, 'none')
      if strcmp(colors{k}, 'flat')
        compat_notice('The markers of a patch or a surface are drawn in one colour. Use scatter for several.');
      end
      colors{k} = [0 0 0];
      if isnumeric(p.EdgeColor)
        colors{k} = p.EdgeColor;
      end
    end
  end
  [p.MarkerEdgeColor, p.MarkerFaceColor] = colors{:};
  pairs = compat_marker_pairs(p, [0 0 0]);
  __line__('Parent', h, 'XData', vertices(:, 1)', 'YData', vertices(:, 2)', 'ZData', vertices(:, 3)', ...
    'LineStyle', 'none', pairs{:});
end
