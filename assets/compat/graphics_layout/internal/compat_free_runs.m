function [runs, points] = compat_free_runs(ax, frame)
  % Put the texts that text made in an axes in their final places. One that is a single plain line is moved.
  % The others are hidden, and runs and points say what to draw for them.
  runs = {};
  points = zeros(0, 2);
  words = {'off', 'on'};
  for one = compat_free_texts(ax)
    h = one{1};
    state = compat_text_state(h);
    if ~isfield(state, 'role') || ~isempty(state.role)
      continue
    end
    own = state.properties;
    pixel = compat_point_pixels(frame, own.Position, own.Units);
    shown = compat_text_shown(state, frame, pixel);
    position = own.Position;
    if shown && (~strcmp(own.Units, 'data') || ~isempty(find(frame.log, 1)))
      position = compat_text_position(frame, pixel);
    end
    set(h, 'native', 'Position', position, 'Visible', words{1 + (shown && state.simple)});
    if shown && ~state.simple
      placed = compat_text_backdrop(h, compat_place_text(h, own, frame));
      runs = [runs, placed.runs];
      points = [points; placed.points];
    end
  end
end
