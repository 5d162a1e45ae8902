function pixels = nmcp_pixels(fig)
  % Has Nelson paint a hidden figure, and returns its red, green and blue planes. saveas would paint it on white
  % whatever its colour, and spend most of its time compressing. Only Nelson's own grey becomes white here.
  colour = builtin('@graphics_object/get', fig, 'Color');
  plain = ischar(colour) || isequal(colour, [0.94 0.94 0.94]);
  if plain
    nmcp_set(fig, 'Color', [1 1 1]);
  end
  pixels = builtin('__getframe__', fig);
  if plain
    nmcp_set(fig, 'Color', colour);
  end
end
