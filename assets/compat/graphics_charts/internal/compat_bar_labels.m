function parts = compat_bar_labels(p, low, along)
  % The texts at the tips of bars that start at low, and room for them.
  parts = {};
  if isempty(p.Labels)
    return
  end
  labels = cellstr(string(p.Labels));
  outside = strcmp(compat_chart_word('LabelLocation', p.LabelLocation, {'end-outside', 'end-inside'}), 'end-outside');
  sides = {'top', 'bottom'; 'right', 'left'};
  for k = find(isfinite(p.YEndPoints(1:min(numel(labels), numel(low)))))
    point = [p.XEndPoints(k), p.YEndPoints(k)];
    align = {'center', 'middle'};
    align{3 - along} = sides{along, 1 + ((point(2) >= low(k)) == outside)};
    parts{end + 1} = compat_text_part(point(along), point(3 - along), [' ', labels{k}, ' '], ...
      {'HorizontalAlignment', align{1}, 'VerticalAlignment', align{2}, 'Color', p.LabelColor, 'FontSize', p.FontSize});
  end
  room = {[], p.YEndPoints + 0.08 * outside * (p.YEndPoints - low)};
  parts{end + 1} = compat_part('extent', room{along}, room{3 - along}, []);
end
