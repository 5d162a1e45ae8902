function compat_write_bytes(name, bytes)
  % Replace a picture's file with bytes, given as numbers or as characters.
  file = fopen(name, 'w');
  if file < 0
    error('graphics:file', ['The figure could not be written to ', name, '. Check that its folder exists and can be written to.']);
  end
  fwrite(file, uint8(bytes), 'uint8');
  fclose(file);
end
