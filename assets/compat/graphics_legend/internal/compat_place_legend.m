function plan = compat_place_legend(lgd, canvas)
  % Give a legend its Position, and return its plan (see compat_legend_plan). Outside its axes, the layout has done so.
  plan = compat_legend_plan(lgd, canvas);
  own = plan.state.properties;
  extra = compat_extra_place(struct('state', plan.state));
  unit = repmat(compat_unit_pixels(own.Units, canvas), 1, 2);
  if endsWith(extra.location, 'outside')
    position = compat_position_pixels(lgd, canvas);
    corner = position(1:2);
  elseif any(strcmp(extra.location, {'none', 'layout'}))
    position = reshape(own.Position, 1, 4) .* unit;
    corner = position(1:2) + (position(3:4) - plan.size) / 2;
  else
    frame = compat_frame(plan.state.peer, canvas);
    names = {'northeast', 'northwest', 'southeast', 'southwest', 'north', 'south', 'east', 'west'};
    shares = [1, 1; 0, 1; 1, 0; 0, 0; 0.5, 1; 0.5, 0; 1, 0.5; 0, 0.5];
    margin = min(9, ceil((frame.box(3:4) - frame.box(1:2)) / 25));
    play = frame.box(3:4) - frame.box(1:2) - 2 * margin - plan.size;
    corners = [frame.box(1) + margin(1) + shares(:, 1) * play(1), frame.box(2) + margin(2) + shares(:, 2) * play(2)];
    if strcmp(extra.location, 'best')
      chosen = compat_least_covered(plan.state.peer, frame, corners, plan.size);
    else
      chosen = find(strcmp(names, extra.location));
    end
    corner = corners(chosen, :);
  end
  corner = floor(max(1, min(corner, canvas - plan.size - 1)));
  compat_move_axes(lgd, [corner, corner + plan.size], canvas);
  plan.corner = corner;
  state = plan.state;
  one = ones(size(plan.cells, 1), 1);
  state.boxes = (plan.cells + one * [corner, 0, 0]) ./ (one * [canvas, canvas]);
  if ~strcmp(extra.location, 'none')
    state.properties.Position = [corner, plan.size] ./ unit;
  end
  compat_state(lgd, state);
end
