function ticks = compat_tick_texts(ax, state, frame, edge, taken)
  % The tick labels along an edge from compat_axis_edges: their strings, and boxes [left bottom right top] in pixels.
  % Labels that are turned, moved, in a font of their own, of several lines or crowded cannot be left to Nelson. For them
  % runs and points say what to draw, and corners, which otherwise are those of the boxes, are their own.
  % In a 3-D view, a label is left out where it would lie over one of the boxes that another axis has taken.
  ticks = struct('strings', {{}}, 'boxes', zeros(0, 4), 'corners', zeros(0, 2), 'runs', {{}}, 'points', zeros(0, 2));
  name = [edge.letter, 'TickLabel'];
  labels = get(ax, name, 'native');
  if isfield(state, 'turned') && isfield(state.turned, name)
    labels = state.turned.(name);
  end
  values = get(ax, [edge.letter, 'Tick'], 'native');
  if isempty(labels) || isempty(values)
    return
  elseif ischar(labels)
    labels = {labels};
  end
  turns = (0:numel(values) - 1)';
  labels = reshape(labels(turns - numel(labels) * floor(turns / numel(labels)) + 1), [], 1);
  k = edge.index;
  values = values(:);
  if frame.log(k)
    values = real(log10(values));
  end
  values = (values - frame.low(k)) / frame.span(k);
  if frame.reverse(k)
    values = 1 - values;
  end
  kept = find(values > -1e-6 & values < 1 + 1e-6 & ~cellfun('isempty', labels) & ~(abs(values - edge.crossed) < 1e-6));
  if isempty(kept)
    return
  end
  labels = labels(kept);
  one = ones(numel(kept), 1);
  anchors = one * (edge.start + edge.standoff) + values(kept) * edge.along;
  [looks, font] = compat_ruler_looks(state, edge.letter, compat_font(ax));
  font{4} = ceil(font{4} - 0.49);
  [widths, height, descent, full] = compat_text_size(labels, font);
  % Nelson aligns a label by the direction in which it stands off.
  direction = edge.standoff / sqrt(edge.standoff * edge.standoff' + eps);
  shift = (sign(direction) .* (abs(direction) > 0.1737) - 1) / 2;
  low = anchors + [widths, full * one] .* (one * shift);
  boxes = [low, low + [widths, height * one]];
  angle = [];
  if isfield(state, 'added') && isfield(state.added, [name, 'Rotation'])
    angle = state.added.([name, 'Rotation']);
  end
  crowded = compat_boxes_crowd(boxes, [3, -0.25 * height]);
  for k = edge.solid * numel(labels):-1:1
    if numel(labels) > 1 && ~isempty(find(taken(:, 1) < boxes(k, 3) + 3 & taken(:, 3) > boxes(k, 1) - 3 ...
        & taken(:, 2) < boxes(k, 4) - 4 & taken(:, 4) > boxes(k, 2) + 4, 1))
      labels(k) = [];
      anchors(k, :) = [];
      crowded = true;
    end
  end
  % Nelson's gap is a share of the width, which in a narrow axes lets the labels touch it.
  touching = abs(edge.normal(1)) > 0.99 && edge.standoff * edge.normal' < 2.2;
  if touching
    anchors(:, 1) = edge.start(1) + 3 * edge.normal(1);
  end
  % Nelson writes the labels of an upright axis in a 3-D view half a line too high.
  raised = edge.solid && edge.index == 3;
  if crowded || touching || raised || edge.inside || ~isempty(fieldnames(looks)) ...
      || ~isempty(find(angle, 1)) || ~isempty(find([labels{:}] == 10, 1))
    if ~isfield(looks, 'TickLabelColor')
      looks.TickLabelColor = get(ax, [edge.letter, 'Color'], 'native');
    end
    ticks = compat_turned_ticks(labels, anchors, edge, angle, font, looks.TickLabelColor);
  else
    ticks.strings = labels';
    ticks.boxes = boxes;
    ticks.corners = [boxes(:, 1:2); boxes(:, 3:4); boxes(:, [1, 4]); boxes(:, [3, 2])];
  end
end
