function pixels = nmcp_pixels(fig)
  % Has Nelson paint a figure whose DrawLater is on, and returns its red, green and blue planes. saveas would paint it
  % on white whatever its colour, and spend most of its time compressing. Only Nelson's own grey becomes white here.
  colour = builtin('@graphics_object/get', fig, 'Color');
  plain = ischar(colour) || isequal(colour, [0.94 0.94 0.94]);
  if plain
    nmcp_set(fig, 'Color', [1 1 1]);
  end
  nmcp_thin(fig);
  if numel(builtin('@graphics_object/get', groot(), 'Children')) == 1
    builtin('drawnow');
  else
    % drawnow would paint them all. Nelson sees to what is waiting every 20 ms.
    refresh(fig);
    nmcp_set(fig, 'DrawLater', 'off');
    sleep(0.022);
    nmcp_set(fig, 'DrawLater', 'on');
  end
  pixels = builtin('__getframe__', fig);
  nmcp_thin();
  if plain
    nmcp_set(fig, 'Color', colour);
  end
end
