function compat_paint_legend(lgd, canvas)
  % Place a legend, and draw its box, samples and labels.
  plan = compat_place_legend(lgd, canvas);
  own = plan.state.properties;
  heading = compat_label_of(lgd, 'Title');
  if ~isempty(heading)
    set(heading, 'native', 'Visible', 'off');
  end
  parts = {};
  if strcmp(own.Visible, 'on') && ~isempty(plan.blocks)
    frame = compat_frame(lgd, canvas);
    edge = own.EdgeColor;
    if strcmp(own.Box, 'on')
      % A pixel inside, or the axes would clip its own edge.
      parts = compat_box_parts([1, 0, plan.size - [1, 2]], plan.size, own.Color, 1, edge, own.LineWidth);
    end
    runs = {};
    points = zeros(0, 2);
    for k = 1:numel(plan.blocks)
      place = plan.cells(k, :);
      middle = floor(place(2) + place(4) / 2);
      half = min(floor(place(4) / 2) - 2, round(0.6 * get(lgd, 'FontSize', 'native')));
      box = [place(1) + 4, middle - half, place(1) + 4 + plan.sample, middle + half];
      parts = [parts, compat_sample_parts(plan.state.entries{k}, box, plan.size)];
      placed = compat_place_block(plan.blocks{k}, plan.corner + [box(3) + 4, middle], 'left', 'middle', 0);
      runs = [runs, placed.runs];
      points = [points; placed.points];
    end
    if ~isempty(plan.title)
      placed = compat_place_block(plan.title, plan.corner + [plan.size(1) / 2, plan.size(2) - 2], 'center', 'top', 0);
      runs = [runs, placed.runs];
      points = [points; placed.points];
      if strcmp(own.Box, 'on') && isnumeric(edge)
        parts{end + 1} = {'__line__', 'XData', [0, 1], 'YData', [1, 1] * (1 - (plan.title.size(2) + 4) / plan.size(2)), ...
          'Color', edge, 'LineWidth', own.LineWidth};
      end
    end
    parts = [parts, compat_text_parts(frame, runs, points)];
  end
  set(lgd, 'native', 'Visible', 'off');
  compat_letter(lgd, parts);
end
