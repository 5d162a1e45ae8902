function rows = compat_free_boxes(ax, frame)
  % A row of cells for each text that is drawn among the data of an axes: its string, 'text', its box
  % [left bottom right top] in pixels, and its rotation.
  rows = cell(0, 4);
  unscaled = frame;
  unscaled.log(:) = false;
  for one = compat_free_texts(ax)
    h = one{1};
    state = compat_state(h);
    string = get(h, 'String', 'native');
    if isempty(strtrim(string))
      continue
    elseif ~isfield(state, 'role') && strcmp(get(h, 'Visible', 'native'), 'on')
      own = struct('String', string, 'Interpreter', 'none', 'Position', get(h, 'Position', 'native'), ...
        'Units', 'data', 'Rotation', get(h, 'Rotation', 'native'), ...
        'VerticalAlignment', get(h, 'VerticalAlignment', 'native'));
      placed = compat_place_text(h, own, unscaled);
    elseif isfield(state, 'role') && isempty(state.role)
      own = state.properties;
      placed = compat_place_text(h, own, frame);
      if ~compat_text_shown(state, frame, placed.point)
        continue
      end
    else
      continue
    end
    rows(end + 1, :) = {string, 'text', placed.box, own.Rotation};
  end
end
