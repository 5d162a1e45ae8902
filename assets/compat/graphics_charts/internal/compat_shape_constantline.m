function [parts, p] = compat_shape_constantline(p, scene)
  % The parts of xline or yline.
  j = 1 + strcmpi(p.InterceptAxis, 'y');
  p.Value = compat_chart_numbers(scene.ax, upper(p.InterceptAxis), p.Value);
  points = {[p.Value; p.Value], scene.limits(3 - j, :)'};
  color = 1 - (1 - p.Color) * p.Alpha;
  rule = compat_line_part(points{j}, points{3 - j}, [], color, p);
  rule.counts = (1:3) == j;
  rule.follows = true;
  parts = {rule};
  if isempty(p.Label) || scene.final && ~(p.Value >= scene.limits(j, 1) && p.Value <= scene.limits(j, 2))
    return
  end
  horizontal = {'left', 'center', 'right'};
  vertical = {'bottom', 'middle', 'top'};
  side = [find(strcmp(horizontal, compat_chart_word('LabelHorizontalAlignment', p.LabelHorizontalAlignment, ...
    horizontal))), find(strcmp(vertical, compat_chart_word('LabelVerticalAlignment', p.LabelVerticalAlignment, ...
    vertical)))] - 2;
  % The label lies beside the line and inside the axes; lean is the way in which it leaves its anchor.
  lean = -side;
  lean(j) = side(j);
  turn = 1 - 2 * scene.reversed(1:2);
  label = compat_plain_text(p.Label, p.Interpreter);
  lines = regexp(label, '\n', 'split');
  turned = j == 1 && ~strncmpi(p.LabelOrientation, 'h', 1);
  align = {horizontal{2 - lean(1)}, vertical{2 - lean(2)}};
  if turned
    align = {horizontal{2 - lean(2)}, vertical{2 + lean(1)}};
  end
  if ~isempty(p.LabelColor)
    color = p.LabelColor;
  end
  pairs = {'HorizontalAlignment', align{1}, 'VerticalAlignment', align{2}, 'Rotation', 90 * turned, 'Color', color, ...
    'FontSize', p.FontSize, 'FontWeight', p.FontWeight, 'FontAngle', p.FontAngle};
  if ~isempty(p.FontName)
    pairs = [pairs, {'FontName', p.FontName}];
  end
  for k = 1:numel(lines)
    pixels = lean .* [5, 3];
    if turned
      pixels(1) = pixels(1) + 1.5 * p.FontSize * (k - 1 - (numel(lines) - 1) * (1 - lean(1)) / 2);
    else
      pixels(2) = pixels(2) - 1.5 * p.FontSize * (k - 1 - (numel(lines) - 1) * (1 + lean(2)) / 2);
    end
    share = turn .* pixels ./ scene.pixels;
    share(3 - j) = share(3 - j) + (1 + turn(3 - j) * side(3 - j)) / 2;
    start = scene.limits(1:2, 1);
    start(j) = p.Value;
    parts{end + 1} = compat_text_part(compat_shifted(start(1), share(1), scene, 1), ...
      compat_shifted(start(2), share(2), scene, 2), lines{k}, pairs);
  end
end
