function [parts, p] = compat_shape_quiver(p, scene)
  % The parts of a field of arrows. Heads are shaped in the proportions of the axes, so that they are not skewed.
  parts = {};
  data = {p.XData, p.YData, p.UData, p.VData};
  if ~isempty(p.WData)
    data = {p.XData, p.YData, p.ZData, p.UData, p.VData, p.WData};
  end
  if any(cellfun('prodofsize', data) ~= numel(p.UData)) || isempty(p.UData)
    return
  end
  data = cellfun(@(v) reshape(v, [], 1), data, 'UniformOutput', false);
  n = numel(data) / 2;
  count = numel(p.UData);
  tails = [data{1:n}];
  arrows = [data{n + 1:end}];
  arrows(~isfinite(arrows)) = NaN;
  p.ScaleFactor = 1;
  if compat_switched_on(p.AutoScale)
    steps = [size(p.UData, 2), size(p.UData, 1), max(size(p.UData))];
    if isvector(p.UData)
      steps(:) = sqrt(count);
    end
    spacing = sqrt(sum(((max(tails, [], 1) - min(tails, [], 1)) ./ steps(1:n)) .^ 2));
    longest = sqrt(max(sum(arrows .^ 2, 2)));
    p.ScaleFactor = p.AutoScaleFactor;
    if spacing > 0 && longest > 0
      p.ScaleFactor = p.AutoScaleFactor * spacing / longest;
    end
  end
  arrows = arrows * p.ScaleFactor;
  places = {'tail', 'center', 'head'};
  tails = tails - arrows * (find(strcmp(places, compat_chart_word('Alignment', p.Alignment, places))) - 1) / 2;
  tips = tails + arrows;
  lines = {[], [], []};
  bases = lines;
  for j = 1:n
    lines{j} = [tails(:, j), tips(:, j)]';
    bases{j} = tails(:, j);
  end
  parts = {compat_line_part(lines{:}, p.Color, p), compat_marker_part(bases{:}, p.Color, p)};
  if ~compat_switched_on(p.ShowArrowHead)
    return
  end
  unit = ones(1, n);
  if scene.final && ~strcmp(get(scene.ax, 'DataAspectRatioMode', 'native'), 'manual') && ~any(scene.log)
    pixels = [scene.pixels, scene.pixels(2)];
    unit = (scene.limits(1:n, 2) - scene.limits(1:n, 1))' ./ pixels(1:n);
  end
  shown = arrows ./ repmat(unit, count, 1);
  lengths = sqrt(sum(shown .^ 2, 2));
  whole = sqrt(sum(((max([tails; tips], [], 1) - min([tails; tips], [], 1)) ./ unit) .^ 2));
  share = min(0.33, 0.6 * p.MaxHeadSize * whole ./ lengths);
  flat = sqrt(sum(shown(:, 1:2) .^ 2, 2));
  side = [-shown(:, 2) ./ flat, shown(:, 1) ./ flat, zeros(count, 1)];
  % An upright arrow has its head along x.
  side(isnan(side)) = 0;
  side(:, 1) = side(:, 1) + (flat == 0);
  for j = 1:n
    back = tips(:, j) - share .* arrows(:, j);
    wing = 0.33 * unit(j) * share .* lengths .* side(:, j);
    lines{j} = [back + wing, tips(:, j), back - wing]';
  end
  heads = compat_line_part(lines{:}, p.Color, compat_merged(p, struct('LineStyle', '-')));
  heads.counts(:) = false;
  heads.follows = true;
  parts{3} = heads;
end
