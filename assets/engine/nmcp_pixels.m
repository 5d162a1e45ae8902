function done = nmcp_pixels(fig, base)
  % Writes to base.rgb the pixels that saveas would, which spends most of its
  % time compressing them: two uint32 for the rows and columns, and then the
  % red, green and blue planes, column by column. It draws every open figure,
  % and leaves this one white.
  position = get(fig, 'Position');
  done = ~nmcp_octave() && position(3) * position(4) <= 1e6 && isbuiltin('__getframe__');
  if done
    set(fig, 'Color', [1 1 1]);
    refresh(fig);
    drawnow();
    pixels = feval('__getframe__', fig);
    file = fopen([base, '.rgb'], 'w');
    fwrite(file, [size(pixels, 1), size(pixels, 2)], 'uint32');
    fwrite(file, pixels, 'uint8');
    fclose(file);
  end
end
