function compat_note_end(file)
  % Make feof true once the last line has been read. In Nelson it takes a read past the end.
  if file > 2 && ftell(file) == fsize(file)
    builtin('fread', file, 1, 'uint8');
  end
end
