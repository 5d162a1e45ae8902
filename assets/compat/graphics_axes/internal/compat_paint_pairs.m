function [pairs, before] = compat_paint_pairs(ax)
  % The native pairs that an axes needs for the time of painting, and those that take them back.
  letters = 'XYZ';
  limits = zeros(3, 2);
  logs = false(1, 3);
  pairs = {};
  before = {};
  for k = 1:3
    ends = get(ax, [letters(k), 'Lim'], 'native');
    limits(k, :) = ends;
    logs(k) = strcmp(get(ax, [letters(k), 'Scale'], 'native'), 'log');
    % A marker or a face that lies on a limit is dropped if a rounding error puts it outside.
    if logs(k)
      margin = 1e-8 * ends;
    else
      margin = 1e-8 * (ends(2) - ends(1)) + 1e-15 * abs(ends);
    end
    before = [before, {[letters(k), 'Lim'], ends}];
    pairs = [pairs, {[letters(k), 'Lim'], ends + [-1 1] .* margin}];
  end
  position = get(ax, 'Position', 'native');
  if isequal(get(ax, 'View', 'native'), [0 90])
    % Data are cut off at the Position, though a box of a fixed shape may be smaller.
    pixels = compat_axes_pixels(ax);
    spans = compat_drawn_spans(limits(1:2, :), logs);
    share = compat_box_pixels(ax, pixels, spans) ./ pixels;
    margins = compat_edge_margins(ax, limits, logs, share .* pixels);
    for k = find(any(margins, 2))'
      steps = [-1 1] .* margins(k, :) * spans(k);
      if logs(k)
        pairs{2 * k} = pairs{2 * k} .* 10 .^ steps;
      else
        pairs{2 * k} = pairs{2 * k} + steps;
      end
    end
    if share(1) < 0.995 || share(2) < 0.995
      before = [before, {'Position', position}];
      pairs = [pairs, {'Position', [position(1:2) + position(3:4) .* (1 - share) / 2, position(3:4) .* share]}];
    end
  end
end
