function sketch = nmcp_sketch(data, h, ax, window)
  % Returns x, y and z that paint as a line's data do, or {} if those are quick enough themselves.
  % At double scale Qt's time grows with the square of a path's length, so a long path is cut into short ones.
  get = '@graphics_object/get';
  sketch = {};
  count = numel(data{2});
  style = builtin(get, h, 'LineStyle');
  if strcmp(style, 'none') || numel(data{1}) ~= count || (~isempty(data{3}) && numel(data{3}) ~= count)
    return
  end
  box = builtin(get, ax, 'Position');
  if strcmp(builtin(get, ax, 'Units'), 'normalized')
    box(3:4) = box(3:4) .* window;
  end
  across = nmcp_fractions(data{1}, ax, 'X') * box(3);
  up = nmcp_fractions(data{2}, ax, 'Y') * box(4);
  kept = 1:count;
  flat = isequal(builtin(get, ax, 'View'), [0 90]) && isempty(data{3});
  if flat && count > 4 * box(3) && strcmp(builtin(get, h, 'Marker'), 'none')
    kept = nmcp_outline(across, up, box(3));
  end
  steps = abs(nmcp_steps(across(kept))) + abs(nmcp_steps(up(kept)));
  steps(~(steps < 1e300)) = 0;
  steps(steps > 2000) = 2000;
  % Dashes start again in each piece, which only a tangle hides.
  longest = 4000 * (1 + 4 * ~strcmp(style, '-'));
  pieces = [];
  if steps * ones(numel(steps), 1) > longest
    run = 16;
    pieces = ones(run + 2, 1) * (0:run:numel(kept) - 2) + (1:run + 2)' * ones(1, ceil((numel(kept) - 1) / run));
    pieces(end, :) = numel(kept) + 1;
    pieces(pieces > numel(kept)) = numel(kept) + 1;
  elseif numel(kept) == count
    return
  end
  sketch = data;
  for k = find(~cellfun('isempty', data))
    sketch{k} = data{k}(kept);
    if ~isempty(pieces)
      ended = [sketch{k}, 1 / 0]; % on a log axis NaN would be drawn
      sketch{k} = ended(reshape(pieces, 1, []));
    end
  end
end

function steps = nmcp_steps(values)
  steps = values(2:end) - values(1:end - 1);
end

function fractions = nmcp_fractions(values, ax, letter)
  limits = builtin('@graphics_object/get', ax, [letter, 'Lim']);
  extent = builtin('@graphics_object/get', ax, 'DataLimits');
  extent = extent(2 * (letter == 'Y') + [1 2]);
  limits(isinf(limits)) = extent(isinf(limits));
  if strcmp(builtin('@graphics_object/get', ax, [letter, 'Scale']), 'log')
    values(values <= 0) = 0 / 0;
    values = log(values);
    limits = log(abs(limits));
  end
  fractions = (values - limits(1)) / (limits(2) - limits(1));
end

function kept = nmcp_outline(across, up, width)
  % Of each run of points within half a pixel's width, or beyond a side of the box, only the first, the least, the
  % greatest and the last can be told apart. So a spike of one sample stays.
  margin = 20;
  columns = floor(2 * across);
  columns(columns < -margin) = -margin;
  columns(columns > 2 * width + margin) = ceil(2 * width + margin);
  gaps = ~isfinite(across + up);
  columns(gaps) = -2 * margin;
  up(gaps) = 0;
  lasts = [find(nmcp_steps(columns) ~= 0), numel(columns)];
  firsts = [1, lasts(1:end - 1) + 1];
  long = find(lasts - firsts > 3);
  keep = ones(size(columns));
  if numel(long) <= 5000
    for k = long
      span = firsts(k):lasts(k);
      [~, order] = sort(up(span));
      keep(span(2:end - 1)) = 0;
      keep(span(order([1, end]))) = 1;
    end
  end
  kept = find(keep);
end
