function [changes, factor] = compat_magnify(fig, factor)
  % Enlarge a figure that is ready to be painted, with its fonts, pens and markers, so that it looks the same in more pixels.
  % Nelson puts every point on a whole pixel of the window, which shows on paper. changes is for compat_unmagnify.
  % factor comes back as 1 where the desktop does not allow so large a window.
  refresh(fig);
  window = {'MenuBar', 'ToolBar', 'Position', 'DrawLater'};
  changes = {fig, compat_native_pairs(fig, window)};
  objects = compat_descendants(fig);
  wanted = cell(size(objects));
  for k = 1:numel(objects)
    [names, wanted{k}] = compat_magnified_pairs(objects{k}, factor);
    changes(end + 1, :) = {objects{k}, compat_native_pairs(objects{k}, names)};
  end
  place = compat_figure_place(fig);
  set(fig, 'native', 'DrawLater', 'on', 'MenuBar', 'none', 'ToolBar', 'none');
  for k = 1:numel(objects)
    set(objects{k}, 'native', wanted{k}{:});
  end
  pixels = round(factor * place(3:4));
  compat_resize_window(fig, [place(1:2), pixels]);
  reached = get(fig, 'Position', 'native');
  if factor > 1 && any(reached(3:4) < pixels)
    compat_unmagnify(changes);
    [changes, factor] = compat_magnify(fig, 1);
  end
end

function pairs = compat_native_pairs(h, names)
  pairs = cell(1, 2 * numel(names));
  for k = 1:numel(names)
    pairs(2 * k - [1 0]) = {names{k}, get(h, names{k}, 'native')};
  end
end

function objects = compat_descendants(h)
  found = compat_children(h);
  type = get(h, 'Type', 'native');
  if strcmp(type, 'tiledlayout') % its axes are children of the figure too
    found = get(h, 'Subtitle', 'native');
  elseif strcmp(type, 'axes')
    found = [found(:); get(h, 'ZLabel', 'native')];
  end
  if any(strcmp(type, {'axes', 'tiledlayout'}))
    found = [found(:); get(h, 'Title', 'native'); get(h, 'XLabel', 'native'); get(h, 'YLabel', 'native')];
  end
  objects = cell(1, numel(found));
  for k = 1:numel(found)
    objects{k} = [{found(k)}, compat_descendants(found(k))];
  end
  objects = [cell(1, 0), objects{:}];
end

function [names, pairs] = compat_magnified_pairs(h, factor)
  % Nelson adds 0.2 to the width of most pens and 1 to a margin, and cuts the fraction off a font's size.
  pen = @() max(0.01, (get(h, 'LineWidth', 'native') + 0.2) * factor - 0.2);
  font = @() round(fix(get(h, 'FontSize', 'native')) * factor);
  switch get(h, 'Type', 'native')
    case 'axes'
      pairs = {'XTickMode', 'manual', 'YTickMode', 'manual', 'ZTickMode', 'manual', 'FontSize', font(), 'LineWidth', pen()};
      if strcmp(get(h, 'Units', 'native'), 'pixels')
        pairs = [pairs, {'Position', factor * get(h, 'Position', 'native')}];
      end
    case 'line'
      pairs = {'LineWidth', pen(), 'MarkerSize', factor * get(h, 'MarkerSize', 'native')};
    case 'scatter'
      pairs = {'LineWidth', pen(), 'SizeData', factor ^ 2 * get(h, 'SizeData', 'native')};
    case 'patch'
      pairs = {'LineWidth', factor * get(h, 'LineWidth', 'native')};
    case {'surface', 'contour'}
      pairs = {'LineWidth', pen()};
    case 'text'
      pairs = {'FontSize', font(), 'LineWidth', pen(), 'Margin', (get(h, 'Margin', 'native') + 1) * factor - 1};
    case 'uicontrol'
      pairs = {'FontSize', font(), 'Position', factor * get(h, 'Position', 'native')};
    otherwise
      pairs = {};
  end
  names = pairs(1:2:end);
end
