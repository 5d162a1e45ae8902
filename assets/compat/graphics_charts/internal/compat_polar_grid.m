function [parts, limits] = compat_polar_grid(ax, p, polar)
  % The disc, circles, spokes and labels of polar axes, in Nelson's coordinates, and the limits that leave them room.
  radius = polar.r(2) - polar.r(1);
  whole = polar.theta(2) - polar.theta(1) > 2 * pi - 1e-9;
  arc = polar.zero + polar.turn * linspace(polar.theta(1), min(polar.theta(2), polar.theta(1) + 2 * pi), 91)';
  x = radius * [cos(arc); zeros(~whole, 1)];
  y = radius * [sin(arc); zeros(~whole, 1)];
  below = 2 * ~isempty(p.ThetaAxis.Label.String);
  font = 0.9 * get(ax, 'FontSize', 'native');
  pixel = max([max(x) - min(x), max(y) - min(y)] ./ max(compat_axes_pixels(ax) - [4, 2.8 + below] * font, 20));
  limits = [min(x), max(x); min(y), max(y)] + pixel * font * [-2, 2; -0.5 - below, 2.3];
  faint = 1 - (1 - p.GridColor) * p.GridAlpha;
  width = get(ax, 'LineWidth', 'native');
  parts = {compat_fill_part(x, y, [], [], compat_fill_defaults('FaceColor', p.Color, 'EdgeColor', p.ThetaColor, ...
    'LineWidth', width))};
  rings = p.RTick(:)' - polar.r(1);
  ringShown = rings >= -1e-9 * radius & rings <= (1 + 1e-9) * radius;
  if polar.inward
    rings = radius - rings;
  end
  spokes = p.ThetaTick(:)' * polar.unit * pi / 180;
  spokeShown = mod(spokes - polar.theta(1) + 1e-9, 2 * pi) <= polar.theta(2) - polar.theta(1) + 2e-9;
  if ~isempty(spokes)
    spokeShown = spokeShown & spokes < spokes(1) + 2 * pi - 1e-9;
  end
  spokes = polar.zero + polar.turn * spokes;
  style = struct('LineStyle', p.GridLineStyle, 'LineWidth', width);
  gridded = strcmp(get(ax, 'XGrid', 'native'), 'on');
  inner = rings(ringShown & rings < 0.999 * radius);
  if gridded && compat_switched_on(p.RGrid) && ~isempty(inner)
    parts{end + 1} = compat_line_part(cos(arc) * inner, sin(arc) * inner, [], faint, style);
  end
  if gridded && compat_switched_on(p.ThetaGrid) && any(spokeShown)
    parts{end + 1} = compat_line_part([0; radius] * cos(spokes(spokeShown)), [0; radius] * sin(spokes(spokeShown)), ...
      [], faint, style);
  end
  if compat_switched_on(p.RMinorGrid) || compat_switched_on(p.ThetaMinorGrid)
    compat_notice('The minor grid of polar axes is not drawn.');
  end
  pairs = {'FontSize', font, 'HorizontalAlignment', 'center', 'VerticalAlignment', 'middle', 'Color'};
  labels = compat_polar_labels(p.ThetaTickLabel, numel(spokes), p.ThetaColor);
  for k = find(spokeShown & ~cellfun('isempty', labels) & compat_switched_on(p.ThetaAxis.Visible))
    gap = pixel * font * [0.6 + 0.36 * numel(labels{k}), 1.15];
    parts{end + 1} = compat_text_part((radius + gap(1)) * cos(spokes(k)), (radius + gap(2)) * sin(spokes(k)), ...
      labels{k}, [pairs, {p.ThetaColor}]);
  end
  angle = polar.zero + polar.turn * p.RAxisLocation * polar.unit * pi / 180;
  aside = ~whole * polar.turn * pixel * font * [1.8 * sin(angle), -1.1 * cos(angle)];
  labels = compat_polar_labels(p.RTickLabel, numel(rings), p.RColor);
  for k = find(ringShown & ~cellfun('isempty', labels) & compat_switched_on(p.RAxis.Visible))
    reach = min(rings(k), radius - whole * 0.8 * pixel * font);
    parts{end + 1} = compat_text_part(reach * cos(angle) + aside(1), reach * sin(angle) + aside(2), labels{k}, ...
      [pairs, {p.RColor}]);
  end
  % The label of the radii runs beside their numbers, and that of the angles lies under the circle.
  turn = mod(angle * 180 / pi + 90, 180) - 90;
  places = [radius / 2 * [cos(angle), sin(angle)] + 2.6 * pixel * font * [sind(turn), -cosd(turn)] + aside, turn; ...
    (min(x) + max(x)) / 2, min(y) - 3 * pixel * font, 0];
  titles = {p.RAxis.Label, p.ThetaAxis.Label};
  for k = 1:2
    label = titles{k};
    if ~isempty(label.String)
      words = compat_plain_text(label.String, 'tex');
      parts{end + 1} = compat_text_part(places(k, 1), places(k, 2), words, ...
        [pairs, {compat_color(label.Color), 'Rotation', places(k, 3), 'FontSize', max([label.FontSize, font])}]);
    end
  end
end
