function [parts, p] = compat_shape_pie(p, scene)
  % The parts of piechart or donutchart.
  count = numel(p.Data);
  p.Proportions = p.Data(:)' / sum(p.Data);
  names = repmat({''}, 1, count);
  if ~isempty(p.Names)
    names = cellstr(string(p.Names));
    p.Names = names;
  end
  if ~isempty(p.Labels)
    p.Labels = cellstr(string(p.Labels));
  end
  if numel(names) ~= count || ~any(numel(p.Labels) == [0, count])
    compat_chart_error(scene.state.kind, 'give one name or label for each value.');
  end
  if any(strcmp(scene.state.changed, 'Title'))
    title(scene.ax, p.Title);
  end
  style = compat_chart_word('LabelStyle', p.LabelStyle, {'percent', 'data', 'name', 'namepercent', 'namedata', 'none'});
  turn = 2 * pi * (1 - 2 * strncmpi(p.Direction, 'cl', 2));
  edges = pi / 2 - p.StartAngle * pi / 180 + turn * [0, cumsum(p.Proportions)];
  middle = (edges(1:end - 1) + edges(2:end)) / 2;
  pulled = zeros(1, count);
  pulled(p.ExplodedWedges) = 0.1;
  shares = linspace(0, 1, 61)';
  arcs = (1 - [shares; 1 - shares]) * edges(1:end - 1) + [shares; 1 - shares] * edges(2:end);
  radii = repmat([ones(61, 1); p.InnerRadius + zeros(61, 1)], 1, count);
  slices = compat_fill_part(radii .* cos(arcs) + ones(122, 1) * (pulled .* cos(middle)), ...
    radii .* sin(arcs) + ones(122, 1) * (pulled .* sin(middle)), [], scene.color, p);
  order = get(scene.ax, 'ColorOrder', 'native');
  if strcmp(p.FaceColor, 'flat')
    slices.colors = order(mod(0:count - 1, size(order, 1)) + 1, :);
  end
  parts = {slices};
  sides = {'right', 'center', 'left'};
  pairs = {'FontSize', p.FontSize, 'VerticalAlignment', 'middle', 'HorizontalAlignment'};
  for k = 1:count * ~strcmp(style, 'none')
    label = sprintf('%.3g%%', 100 * p.Proportions(k));
    if endsWith(style, 'data')
      label = num2str(p.Data(k));
    end
    if ~isempty(p.Labels)
      label = p.Labels{k};
    elseif strcmp(style, 'name')
      label = names{k};
    elseif strncmp(style, 'name', 4) && ~isempty(names{k})
      label = [names{k}, ' (', label, ')'];
    end
    out = [cos(middle(k)), sin(middle(k))];
    label = compat_plain_text(label, 'tex');
    parts{end + 1} = compat_text_part((1.06 + pulled(k)) * out(1), (1.11 + pulled(k)) * out(2), label, ...
      [pairs, sides(2 + (abs(out(1)) > 0.2) * sign(out(1)))]);
  end
  if ~isempty(p.CenterLabel)
    label = compat_plain_text(p.CenterLabel, 'tex');
    parts{end + 1} = compat_text_part(0, 0, label, [pairs, {'center'}]);
  end
end
