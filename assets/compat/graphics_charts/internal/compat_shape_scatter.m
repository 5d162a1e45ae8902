function [parts, p] = compat_shape_scatter(p, scene)
  % The parts of a scatter, swarm or bubble chart.
  parts = {};
  if isfield(p, 'ThetaData')
    points = {p.ThetaData(:), p.RData(:), []};
  else
    points = {p.XData(:), p.YData(:), p.ZData(:)};
  end
  count = numel(points{1});
  % While several properties are set one after another, their sizes may disagree.
  if numel(points{2}) ~= count || ~any(numel(points{3}) == [0, count]) || ~any(numel(p.SizeData) == [1, count]) ...
      || ~ischar(p.CData) && ~any(numel(p.CData) == [1, 3, count, 3 * count])
    return
  end
  [x, y, z] = points{:};
  if isempty(z)
    points{1} = compat_jittered(x, y, p.XJitter, p.XJitterWidth);
    points{2} = compat_jittered(y, x, p.YJitter, p.YJitterWidth);
  else
    points{1} = compat_jittered(x, z, p.XJitter, p.XJitterWidth, y);
    points{2} = compat_jittered(y, z, p.YJitter, p.YJitterWidth, x, sqrt(2));
  end
  if ischar(p.CData)
    p.CData = compat_color(p.CData);
  end
  colors = compat_color_data('CData', p.CData, max(count, 1));
  color = scene.color;
  if size(colors, 2) == 3
    color = colors(1, :);
  end
  looks = p;
  bubbles = strcmp(scene.state.kind, 'bubblechart');
  if bubbles
    looks.MarkerSize = compat_bubble_diameters(p.SizeData(:), scene);
  else
    looks.MarkerSize = sqrt(p.SizeData(:));
  end
  if count == 0
    looks.MarkerSize = 6;
  end
  part = compat_marker_part(points{:}, color, looks);
  if count > 0 && (size(colors, 2) == 1 || numel(p.CData) > 3)
    part.colors = colors;
  end
  part.alphas = {p.MarkerEdgeAlpha, p.MarkerFaceAlpha};
  if any(strcmp(part.alphas, 'flat')) && any(numel(p.AlphaData) == [1, count])
    opacity = p.AlphaData(:) + zeros(count, 1);
    if strcmp(p.AlphaDataMapping, 'scaled') && max(opacity) > min(opacity)
      opacity = (opacity - min(opacity)) / (max(opacity) - min(opacity));
    end
    part.opacity = min(max(opacity, 0), 1);
  end
  part.follows = bubbles || ~isempty(part.colors) || ~isempty(part.opacity) || numel(p.SizeData) > 1 ...
    || any(p.Marker(1) == '^v<>ph');
  if isfield(part.key, 'MarkerSize')
    part.key.MarkerSize = min(max(looks.MarkerSize), 9);
    names = {'MarkerEdgeColor', 'MarkerFaceColor'};
    for k = find(part.flat & size(colors, 2) == 1)
      part.key.(names{k}) = 'flat';
    end
  end
  parts = {part};
  if bubbles && count > 0 && isempty(scene.polar)
    % Room for the discs at the edges.
    for j = 1:3
      if ~isempty(points{j}) && ~scene.log(j)
        ends = [min(points{j}), max(points{j})];
        points{j} = ends + [-0.07, 0.07] * (ends(2) - ends(1));
      end
    end
    parts{2} = compat_part('extent', points{:});
  end
end
