function bytes = compat_read_bytes(name)
  % The bytes of a picture that has just been saved, as a row of doubles.
  file = fopen(name, 'r');
  if file < 0
    error('graphics:file', ['The figure could not be written to ', name, '. Check that its folder exists and can be written to.']);
  end
  bytes = double(reshape(fread(file, Inf, 'uint8'), 1, []));
  fclose(file);
end
