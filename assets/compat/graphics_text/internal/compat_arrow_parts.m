function parts = compat_arrow_parts(own, place, frame)
  % The parts for compat_fill_group that draw a line or an arrow along place = [x y across up] in pixels.
  ends = [place(1:2); place(1:2) + place(3:4)];
  angle = atan2(place(4), place(3)) * 180 / pi;
  heads = {'Head1', 1; 'Head2', 2; 'Head', 2};
  parts = {};
  for k = 1:3
    if isfield(own, [heads{k, 1}, 'Style']) && ~strcmp(own.([heads{k, 1}, 'Style']), 'none')
      % The outline of a head that points right, with its tip at 0, a length of 1 and a width of 1.
      notch = 0.65;
      if any(strcmpi(own.([heads{k, 1}, 'Style']), {'plain', 'rectangle', 'ellipse', 'diamond', 'deltoid'}))
        notch = 1;
      end
      outline = [0, 0; -1, 0.5; -notch, 0; -1, -0.5; -notch, 0];
      outline = outline * diag([own.([heads{k, 1}, 'Length']), own.([heads{k, 1}, 'Width'])]) * 1.15;
      outline = compat_turn_points(outline, angle + 180 * (heads{k, 2} == 1), ends(heads{k, 2}, :));
      parts = [parts, compat_shape_parts(outline(1:4, :), frame.canvas, own.Color, 1, own.Color, 0.5, '-')];
      ends(heads{k, 2}, :) = outline(5, :);
    end
  end
  if ~strcmp(own.LineStyle, 'none')
    parts{end + 1} = {'__line__', 'XData', ends(:, 1)' / frame.canvas(1), 'YData', ends(:, 2)' / frame.canvas(2), ...
      'Color', own.Color, 'LineWidth', own.LineWidth, 'LineStyle', own.LineStyle};
  end
  if ~isfield(own, 'String') || isempty(own.String)
    return
  end
  % The text lies behind the tail.
  direction = [cosd(angle), sind(angle)];
  side = sign(direction) .* (abs(direction) > 0.38);
  words = {'left', 'center', 'right'; 'bottom', 'middle', 'top'};
  settings = {own.HorizontalAlignment, own.VerticalAlignment, own.TextColor};
  usual = {words{1, 2 + side(1)}, words{2, 2 + side(2)}, own.Color};
  for k = 1:3
    if strcmp(settings{k}, 'auto')
      settings{k} = usual{k};
    end
  end
  placed = compat_place_block(compat_annotation_block(own, settings{3}, Inf), place(1:2) - own.TextMargin * side, ...
    settings{1:2}, own.TextRotation);
  box = placed.box + own.TextMargin * [-1, -1, 1, 1];
  parts = [parts, compat_box_parts(box, frame.canvas, own.TextBackgroundColor, 1, own.TextEdgeColor, own.TextLineWidth), ...
    compat_text_parts(frame, placed.runs, placed.points)];
end
