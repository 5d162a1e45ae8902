function out = compat_scatter(caller, args, wanted)
  % The work of the scatter, swarm and bubble charts.
  dimensions = 2 + (caller(end) == '3');
  bubbles = ~isempty(strfind(caller, 'bubble'));
  polar = strncmp(caller, 'polar', 5);
  p = struct('SizeData', 36, 'CData', [], 'Marker', 'o', 'MarkerEdgeColor', 'flat', 'MarkerFaceColor', 'none', ...
    'MarkerEdgeAlpha', 1, 'MarkerFaceAlpha', 1, 'AlphaData', 1, 'AlphaDataMapping', 'scaled', 'LineWidth', 0.5, ...
    'XJitter', 'none', 'XJitterWidth', [], 'YJitter', 'none', 'YJitterWidth', []);
  names = {'XData', 'YData', 'ZData'};
  if polar
    names = {'ThetaData', 'RData'};
  end
  for name = names
    p.(name{1}) = [];
  end
  kind = 'scatter';
  if bubbles
    kind = 'bubblechart';
    p.MarkerFaceColor = 'flat';
    p.MarkerFaceAlpha = 0.6;
  elseif strcmp(caller, 'swarmchart')
    p.XJitter = 'density';
  elseif strcmp(caller, 'swarmchart3')
    [p.XJitter, p.YJitter] = deal('density', 'density');
  end
  call = compat_chart_call(caller, args, p, {'filled'});
  compat_chart_count(call, dimensions + (double(bubbles):2), 'the coordinates, the sizes and at most the colours');
  p = call.values;
  if call.flags.filled
    p = compat_merged(compat_merged(p, struct('MarkerFaceColor', 'flat', 'MarkerEdgeColor', 'none')), call.given);
  end
  data = [call.data, {[], []}];
  sizes = data{dimensions + 1};
  colors = data{dimensions + 2};
  if isempty(sizes)
    sizes = p.SizeData;
  end
  if isfield(call.style, 'Color')
    colors = call.style.Color;
  elseif isempty(colors)
    colors = p.CData;
  end
  if isa(colors, 'categorical')
    colors = double(colors);
  end
  if ~isnumeric(sizes) || ~(isnumeric(colors) || islogical(colors)) || ~bubbles && any(sizes(:) < 0)
    compat_chart_error(caller, 'the sizes must be positive numbers, and the colours numbers or one name.');
  end
  if polar
    call.ax = compat_polar_axes(call.ax);
  else
    boxes = {'off', 'on'};
    call.ax = compat_chart_axes(call.ax, boxes{1 + (bubbles && dimensions == 2)});
  end
  [X, Y] = compat_chart_series(call, data(1:2));
  points = {X, Y};
  if dimensions == 3
    z = compat_chart_numbers(call.ax, 'Z', data{3});
    [X, Z] = compat_series(caller, X, z);
    [Y, Z] = compat_series(caller, Y, Z);
    points = {X, Y, Z};
  end
  [count, series] = size(X);
  if series > 1 && (numel(colors) == numel(X) && ~isequal(size(colors), [series, 3]) || count == 1)
    points = cellfun(@(v) reshape(v, [], 1), points, 'UniformOutput', false);
    count = numel(X);
    series = 1;
  end
  if ~any(numel(sizes) == [1, count, count * series, series])
    compat_chart_error(caller, 'give one size, or one for each point.');
  end
  handles = cell(1, series);
  for k = 1:series
    for j = 1:dimensions
      p.(names{j}) = points{j}(:, k)';
    end
    p.SizeData = double(sizes(:)');
    if series > 1 && numel(sizes) == count * series
      p.SizeData = p.SizeData((k - 1) * count + (1:count));
    elseif numel(sizes) == series && numel(sizes) ~= count
      p.SizeData = p.SizeData(k);
    end
    p.CData = colors;
    if series > 1 && isequal(size(colors), [series, 3])
      p.CData = colors(k, :);
    elseif series == 1 && numel(colors) == count && size(colors, 2) ~= 3 || numel(colors) == count && count > 3
      p.CData = colors(:);
    end
    if ~isempty(colors) && count > 0
      compat_color_data([caller, ': the colours'], p.CData, count);
      compat_next_color(call.ax);
    end
    handles{k} = compat_add_chart(call, kind, p);
  end
  if bubbles
    compat_bubble_redraw(call.ax);
  end
  out = compat_chart_done(call, handles, wanted, dimensions);
end
