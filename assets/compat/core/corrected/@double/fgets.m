function line = fgets(file, varargin)
  % Read a line with its ending. After the last, feof is true.
  line = builtin('fgets', file, varargin{:});
  compat_note_end(file);
end
