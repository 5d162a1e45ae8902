function texts = compat_axes_texts(ax, frame)
  % The tick labels, labels and titles of an axes, placed clear of each other.
  % Each element has a role ('XTickLabel', 'Title'...), its strings with their boxes [left bottom right top] in
  % pixels, the box round them all, the point that it hangs on, and the runs to draw with their points.
  state = compat_state(ax);
  visible = strcmp(get(ax, 'Visible', 'native'), 'on');
  inset = [0, 0, 0, 0];
  if isfield(state, 'inset')
    inset = state.inset;
  end
  room = [1, 1];
  if isfield(state, 'layout') && isfield(state.layout, 'room')
    room = state.layout.room;
  end
  centre = (frame.box(1:2) + frame.box(3:4)) / 2;
  room = min(room .* frame.canvas, frame.canvas - abs(frame.canvas - 2 * centre)) - 4;
  labelled = ~cellfun('isempty', compat_native(ax, {'XLabel', 'YLabel', 'ZLabel', 'Title'}));
  texts = struct('role', {}, 'strings', {}, 'boxes', {}, 'box', {}, 'point', {}, 'runs', {}, 'points', {});
  taken = [0, 0, 0, 0];
  for one = compat_axis_edges(ax, state, frame)
    edge = one{1};
    middle = edge.start + edge.along / 2;
    corners = middle + 2 * edge.normal;
    if visible
      ticks = compat_tick_texts(ax, state, frame, edge, taken);
      if ~isempty(ticks.boxes)
        texts(end + 1) = struct('role', [edge.letter, 'TickLabel'], 'strings', {ticks.strings}, 'boxes', ticks.boxes, ...
          'box', [min(ticks.corners), max(ticks.corners)], 'point', middle, 'runs', {ticks.runs}, 'points', ticks.points);
        corners = ticks.corners;
        taken = [taken; ticks.boxes];
      end
    end
    if labelled(edge.index)
      reach = max([corners * edge.normal' - middle * edge.normal'; inset * ([-edge.normal, edge.normal]' > 0.99)]);
      % Beside the tick labels it needs a gap. Under them, the room below their baseline is one.
      reach = reach + 3 * abs(edge.normal(1));
      if edge.inside
        % An axis through the origin is named at its end.
        middle = edge.start + edge.along;
        edge.normal = edge.along / norm(edge.along);
        reach = 5;
      end
      label = compat_label_text(ax, state, frame, [edge.letter, 'Label'], middle, edge.normal, reach, room, ...
        visible || isfield(state, 'kind'), edge.solid || edge.inside);
      if ~isempty(label)
        texts(end + 1) = label;
      end
    end
  end
  if ~labelled(4) && ~(isfield(state, 'added') && isfield(state.added, 'Subtitle'))
    return
  end
  across = 0.5;
  if isfield(state, 'added') && isfield(state.added, 'TitleHorizontalAlignment')
    across = (find(strcmp(state.added.TitleHorizontalAlignment, {'left', 'center', 'right'})) - 1) / 2;
  end
  point = [frame.box(1) + across * (frame.box(3) - frame.box(1)), frame.box(4) + inset(4)];
  for role = {'Subtitle', 'Title'}
    label = compat_label_text(ax, state, frame, role{1}, point, [0, 1], 3, room, true, false);
    if isempty(label)
      continue
    end
    boxes = vertcat(zeros(1, 4), texts.boxes);
    top = max(boxes(:, 4) .* (boxes(:, 1) < label.box(3) & boxes(:, 3) > label.box(1)));
    if top > label.box(2) + 1
      label = compat_label_text(ax, state, frame, role{1}, [point(1), top], [0, 1], 1, room, true, false);
    end
    texts(end + 1) = label;
  end
end
