function lines = compat_ruling_lines(ax, state, look)
  % The lines for compat_draw_rulings: a row for each, of whether it lies over the data and its native pairs.
  letters = 'XY';
  scales = [compat_ruling_scale(ax, state, 'X'), compat_ruling_scale(ax, state, 'Y')];
  pixels = compat_box_pixels(ax, compat_axes_pixels(ax), [diff(scales(1).ends), diff(scales(2).ends)]);
  paper = get(ax, 'Color', 'native');
  if ischar(paper)
    paper = [1 1 1];
  end
  tickLength = get(ax, 'TickLength', 'native') * max(pixels);
  lines = cell(0, 2);
  for k = 1 + isfield(state, 'left'):2
    letter = letters(k);
    scale = scales(k);
    other = scales(3 - k);
    gridded = strcmp(get(ax, [letter, 'Grid'], 'native'), 'on');
    minorGrid = look.([letter, 'MinorGrid']);
    if strcmp(minorGrid, 'on') || (strcmp(minorGrid, 'auto') && gridded && scale.isLog)
      colour = paper + look.MinorGridAlpha * (look.MinorGridColor - paper);
      lines(end + 1, :) = {false, [compat_ruling_data(k, other, scale.minor, [0 1]), ...
        {'Color', colour, 'LineStyle', get(ax, 'MinorGridLineStyle', 'native')}]};
    end
    if look.framed && gridded
      colour = paper + get(ax, 'GridAlpha', 'native') * (get(ax, 'GridColor', 'native') - paper);
      lines(end + 1, :) = {false, [compat_ruling_data(k, other, scale.major, [0 1]), ...
        {'Color', colour, 'LineStyle', get(ax, 'GridLineStyle', 'native'), 'LineWidth', look.LineWidth}]};
    end
    if scale.hidden
      continue
    end
    % The edges are moved in a little, since Nelson cuts lines off at the box.
    edges = [0 1] + [1, k - 3] / pixels(3 - k);
    location = look.([letter, 'AxisLocation']);
    inward = [1 -1];
    if strcmp(location, 'origin') && ~other.isLog && other.ends(1) < 0 && other.ends(2) > 0
      edges = abs(other.reversed + other.ends(1) / diff(other.ends));
    elseif strcmp(look.Box, 'off') || strcmp(location, 'origin') || (k == 2 && any(isfield(state, {'left', 'right'})))
      side = 1 + any(strcmp(location, {'top', 'right'}));
      edges = edges(side);
      inward = inward(side);
    end
    pen = {'Color', get(ax, [letter, 'Color'], 'native'), 'LineWidth', look.LineWidth};
    minorTicks = look.([letter, 'MinorTick']);
    for j = 1:numel(edges)
      reach = inward(j) * tickLength(1) / pixels(3 - k);
      if look.framed
        spine = compat_ruling_data(k, other, scale.limits, edges(j) * [1 1]);
        ticks = compat_ruling_data(k, other, scale.major, edges(j) + [0 reach]);
        lines(end + 1, :) = {true, [{'XData', [spine{2}([1 4]), Inf, ticks{2}], ...
          'YData', [spine{4}([1 4]), Inf, ticks{4}]}, pen]};
      end
      if (strcmp(minorTicks, 'on') && ~scale.isLog) || (look.framed && scale.isLog)
        lines(end + 1, :) = {true, [compat_ruling_data(k, other, scale.minor, edges(j) + [0 reach / 2]), pen]};
      end
    end
  end
end
