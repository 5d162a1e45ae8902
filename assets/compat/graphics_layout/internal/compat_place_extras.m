function moved = compat_place_extras(panel, canvas)
  % Put the colour bars and outside legends of a panel beside it. moved tells whether a colour bar has moved.
  frame = compat_frame(panel.handle, canvas);
  moved = false;
  for one = panel.extras
    extra = one{1};
    if extra.side == 0
      continue
    end
    across = 1 + (extra.side == 2 || extra.side == 4);
    along = [3, 5] - across;
    box = frame.box;
    direction = (2 * (extra.side > 2) - 1) * (2 * extra.outside - 1);
    box([across, across + 2]) = sort(frame.box(extra.side) + direction * (extra.distance + [0, extra.size(across)]));
    if strcmp(extra.kind, 'colorbar')
      box(along) = box(along) + [8, -8] * ~extra.outside;
      moved = compat_move_axes(extra.handle, box, canvas) || moved;
    else
      extent = extra.size(3 - across);
      share = 0.5;
      if across == 1
        share = share + 0.5 * (strncmp(extra.location, 'north', 5) + strncmp(extra.location, 'best', 4) ...
          - strncmp(extra.location, 'south', 5));
      end
      start = box(along(1)) + share * (box(along(2)) - box(along(1)) - extent);
      box(along) = floor(max(2, min(start, canvas(3 - across) - extent - 2))) + [0, extent];
      compat_move_axes(extra.handle, box, canvas);
    end
  end
end
