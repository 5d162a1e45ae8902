function nmcp_picture(fig, base)
  % Writes to base.rgb two uint32 for a figure's rows and columns of pixels, and then its red, green and blue planes,
  % column by column. A Nelson that will not give its pixels writes base.png.
  try
    pixels = nmcp_pixels(fig);
  catch
    nmcp_thin();
    nmcp_set(fig, 'DrawLater', 'off');
    builtin('saveas', fig, [base, '.png']);
    return
  end
  file = fopen([base, '.rgb'], 'w');
  fwrite(file, [size(pixels, 1), size(pixels, 2)], 'uint32');
  fwrite(file, pixels, 'uint8');
  fclose(file);
end
