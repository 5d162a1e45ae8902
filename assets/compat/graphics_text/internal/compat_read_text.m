function value = compat_read_text(h, name)
  % The Extent or the Position of a text, in its Units, as the axes now lies.
  state = compat_text_state(h);
  own = state.properties;
  if strcmp(name, 'Position') && ~isempty(own.Position)
    value = own.Position;
    return
  end
  ax = compat_text_axes(h);
  get(ax, 'XLim');
  frame = compat_frame(ax);
  if isempty(state.role)
    placed = compat_place_text(h, own, frame);
  else
    labels = compat_axes_texts(ax, frame);
    found = labels(strcmp({labels.role}, state.role));
    placed = struct('box', frame.box([1, 4, 3, 4]), 'point', [(frame.box(1) + frame.box(3)) / 2, frame.box(4)]);
    if ~isempty(found)
      placed = found(1);
    end
  end
  if strcmp(name, 'Position')
    value = compat_pixel_points(frame, placed.point, own.Units);
  else
    corners = compat_pixel_points(frame, [placed.box(1:2); placed.box(3:4)], own.Units);
    value = [corners(1, 1:2), abs(corners(2, 1:2) - corners(1, 1:2))];
  end
end
