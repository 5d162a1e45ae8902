function rgb = compat_mesh_colors(scale, data)
  % Colours from a column of values, or from three columns of intensities. With no data they are black.
  if isempty(data)
    rgb = [0 0 0];
  elseif size(data, 2) == 3
    rgb = compat_true_color(data);
  else
    rgb = compat_map_colors(scale, data);
  end
end
