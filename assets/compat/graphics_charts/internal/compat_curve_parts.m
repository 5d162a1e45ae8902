function parts = compat_curve_parts(p, x, y, z)
  % The line through the samples of a function, and markers on a few of them.
  marked = unique(round(linspace(1, numel(x), min(numel(x), 2 * p.MeshDensity + 1))))';
  markers = compat_marker_part(x(marked), y(marked), z(marked(marked <= numel(z))), p.Color, p);
  markers.counts(:) = false;
  parts = {compat_line_part(x, y, z, p.Color, p), markers};
end
