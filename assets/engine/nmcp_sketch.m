function sketch = nmcp_sketch(data, h, ax, window)
  % Returns x, y and z that paint as the data of a line or a scatter do, or {} if those are quick enough themselves.
  get = '@graphics_object/get';
  sketch = {};
  count = numel(data{2});
  markers = strcmp(builtin(get, h, 'Type'), 'scatter');
  style = '';
  if ~markers
    style = builtin(get, h, 'LineStyle');
  end
  if strcmp(style, 'none') || numel(data{1}) ~= count || (~isempty(data{3}) && numel(data{3}) ~= count)
    return
  end
  box = builtin(get, ax, 'Position');
  if strcmp(builtin(get, ax, 'Units'), 'normalized')
    box(3:4) = box(3:4) .* window;
  end
  across = nmcp_fractions(data{1}, ax, 'X') * box(3);
  up = nmcp_fractions(data{2}, ax, 'Y') * box(4);
  flat = isequal(builtin(get, ax, 'View'), [0 90]);
  if ~markers
    thin = flat && isempty(data{3}) && count > 4 * box(3) && strcmp(builtin(get, h, 'Marker'), 'none');
    sketch = nmcp_sketch_line(data, across, up, box(3), thin, style);
  elseif count > 1e4 && flat && nmcp_all_alike(h)
    sketch = nmcp_chosen(data, nmcp_one_for_each_pixel(across, up, box(3:4)));
  end
end

function data = nmcp_chosen(data, kept)
  for k = find(~cellfun('isempty', data))
    data{k} = data{k}(kept);
  end
end

function sketch = nmcp_sketch_line(data, across, up, width, thin, style)
  % At double scale Qt's time grows with the square of a path's length, so a long path is cut into short ones.
  sketch = {};
  count = numel(up);
  kept = 1:count;
  if thin
    kept = nmcp_outline(across, up, width);
  end
  steps = abs(nmcp_steps(across(kept))) + abs(nmcp_steps(up(kept)));
  steps(~(steps < 1e300)) = 0;
  steps(steps > 2000) = 2000;
  % Dashes start again in each piece, which only a tangle hides.
  longest = (1500 + 2500 * (count > 200)) * (1 + 4 * ~strcmp(style, '-'));
  pieces = [];
  if steps * ones(numel(steps), 1) > longest
    run = 1 + 15 * (count > 200); % a few long strokes are slow together too
    pieces = ones(run + 2, 1) * (0:run:numel(kept) - 2) + (1:run + 2)' * ones(1, ceil((numel(kept) - 1) / run));
    pieces(end, :) = numel(kept) + 1;
    pieces(pieces > numel(kept)) = numel(kept) + 1;
  elseif numel(kept) == count
    return
  end
  sketch = nmcp_chosen(data, kept);
  for k = find(~cellfun('isempty', data) & ~isempty(pieces))
    ended = [sketch{k}, 1 / 0]; % on a log axis NaN would be drawn
    sketch{k} = ended(reshape(pieces, 1, []));
  end
end

function steps = nmcp_steps(values)
  steps = zeros(1, 0);
  if numel(values) > 1
    steps = diff(values);
  end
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
  % Of each run of points within half a pixel's width, only the first, the least, the greatest and the last can be told
  % apart. So a spike of one sample stays. Beyond a side of the box, the first and the last are enough.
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
  kept = 1:numel(columns);
  if isempty(long) || numel(long) > 5000
    return
  end
  % Each long run is switched off after its first point, and on again at its last.
  switches = zeros(size(columns));
  switches(firsts(long) + 1) = 1;
  switches(lasts(long)) = -1;
  dropped = cumsum(switches);
  seen = long(columns(firsts(long)) > -margin & columns(firsts(long)) < 2 * width + margin);
  if ~isempty(seen)
    dropped(nmcp_extremes(up, firsts(seen), lasts(seen))) = 0;
  end
  kept = find(dropped == 0);
end

function found = nmcp_extremes(up, starts, ends)
  % Returns places among which are those of each run's least and greatest value. The runs are searched as the columns
  % of one matrix, so a run that is longer than most takes several.
  lengths = ends - starts + 1;
  height = ceil(lengths * ones(numel(lengths), 1) / numel(lengths)) + 1;
  for k = find(lengths > height)
    more = starts(k) + height:height:ends(k);
    starts = [starts, more];
    ends = [ends, ends(k) + 0 * more];
  end
  places = min(ones(height, 1) * starts + (0:height - 1)' * ones(size(starts)), ones(height, 1) * ends);
  values = reshape(up(places), size(places));
  [~, least] = min(values, [], 1);
  [~, greatest] = max(values, [], 1);
  found = [starts + least - 1, starts + greatest - 1];
end

function alike = nmcp_all_alike(h)
  % Whether a scatter's markers have one size and one opaque colour, so that one hides another at its place.
  get = '@graphics_object/get';
  alike = numel(builtin(get, h, 'SizeData')) == 1 && numel(builtin(get, h, 'CData')) <= 3 ...
    && isequal(builtin(get, h, 'MarkerEdgeAlpha'), 1) && isequal(builtin(get, h, 'MarkerFaceAlpha'), 1);
end

function kept = nmcp_one_for_each_pixel(across, up, box)
  % Of the markers on one pixel of the window, only the last can be seen. Those outside the box all stay.
  inside = across >= 0 & across <= box(1) & up >= 0 & up <= box(2);
  pixels = floor(across) * (ceil(box(2)) + 1) + floor(up);
  pixels(~inside) = -find(~inside);
  [pixels, order] = sort(pixels);
  kept = sort(order([nmcp_steps(pixels) ~= 0, 1 > 0]));
end
