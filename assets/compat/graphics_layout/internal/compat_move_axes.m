function moved = compat_move_axes(ax, box, canvas)
  % Give an axes the box [left bottom right top], in pixels. moved tells whether it lay elsewhere.
  box = floor(box + 0.5);
  position = [box(1:2), box(3:4) - box(1:2)];
  moved = ~isequal(position, compat_position_pixels(ax, canvas));
  if moved
    % A little more than whole pixels, since Nelson cuts off the fraction.
    set(ax, 'native', 'Position', (position + 0.01) ./ [canvas, canvas]);
  end
end
