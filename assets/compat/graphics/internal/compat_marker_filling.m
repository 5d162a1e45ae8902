function rings = compat_marker_filling(pairs)
  % Nelson leaves triangles and stars hollow, so ever smaller outlines fill them. For the pairs of compat_marker_pairs,
  % it gives a row of cells with the native pairs of each.
  count = ceil(pairs{4} / 4);
  rings = cell(1, count);
  for k = 1:count
    rings{k} = [pairs(1:2), {'MarkerSize', pairs{4} * k / (count + 0.6), 'MarkerEdgeColor', pairs{8}, 'LineWidth', 1}];
  end
end
