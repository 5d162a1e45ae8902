function label = compat_label_text(ax, owner, frame, role, point, normal, distance, room, shown, solid)
  % A label of an axes whose state is owner, as an element of compat_axes_texts, or [] if there is none to draw.
  % Unless the user has given its Position, it begins distance pixels from point along normal, and its lines are
  % broken to fit in room = [width height]. shown is whether it is visible by default, and solid tells a 3-D view.
  label = [];
  if strcmp(role, 'Subtitle') && ~(isfield(owner, 'added') && isfield(owner.added, role))
    return
  end
  h = compat_label_of(ax, role);
  if isempty(h)
    return
  end
  state = compat_text_state(h);
  if ~isfield(state, 'role')
    compat_new_text(h, role);
    state = compat_state(h);
  end
  own = state.properties;
  if isempty(own.String) || strcmp(own.Visible, 'off') || ~(shown || state.insists)
    return
  end
  compat_label_font(h, ax, owner);
  if own.Rotation == 90 && abs(normal(1)) < 0.99 && strcmp(role, 'YLabel')
    own.Rotation = 0;
  elseif own.Rotation == 0 && abs(normal(1)) > 0.99 && strcmp(role, 'XLabel') && ~solid
    own.Rotation = 90;
  end
  color = get(h, 'Color', 'native');
  if ischar(color)
    return
  elseif isempty(own.Position)
    horizontal = get(h, 'HorizontalAlignment', 'native');
    if endsWith(role, 'itle') && isfield(owner, 'added') && isfield(owner.added, 'TitleHorizontalAlignment')
      horizontal = owner.added.TitleHorizontalAlignment;
    end
    block = compat_typeset(own.String, own.Interpreter, compat_font(h), color, room(1 + (abs(own.Rotation) == 90)));
    vertical = {own.VerticalAlignment, 'middle'};
    placed = compat_place_block(block, point, horizontal, vertical{1 + solid}, own.Rotation);
    step = (distance + point * normal' - min(placed.corners * normal')) * normal;
    placed.points = placed.points + ones(size(placed.points, 1), 1) * step;
    placed.corners = placed.corners + [1; 1; 1; 1] * step;
    placed.box = placed.box + [step, step];
    placed.point = point + step;
  else
    placed = compat_place_text(h, own, frame);
  end
  if all(isfinite(placed.box))
    placed = compat_text_backdrop(h, placed);
    label = struct('role', role, 'strings', {{state.written}}, 'boxes', placed.box, 'box', placed.box, ...
      'point', placed.point, 'runs', {placed.runs}, 'points', placed.points);
  end
end
