function line = fgetl(file)
  % Read a line without its ending. After the last, feof is true.
  line = builtin('fgetl', file);
  compat_note_end(file);
end
