function writelines(lines, file, varargin)
  % Write text to a file in UTF-8, with a line break after each element.
  % writelines(lines, file), writelines(lines, file, 'WriteMode', 'append')
  % Example:
  %   file = [tempname(), '.txt'];
  %   writelines(["one"; "two"], file);
  %   delete(file);
  options = compat_named_values('writelines', struct('WriteMode', 'overwrite'), varargin);
  appends = strcmp(compat_one_of('writelines', 'WriteMode', options.WriteMode, {'overwrite', 'append'}), 'append');
  lines = reshape(compat_text_cell(lines), 1, []);
  parts = [lines; repmat({char(10)}, size(lines))];
  modes = 'wa';
  id = fopen(char(file), modes(1 + appends));
  if id < 0
    error(['writelines: cannot write ', char(file), '. Check that its folder exists.']);
  end
  if ~isempty(lines)
    fwrite(id, unicode2native([parts{:}], 'UTF-8'), 'uint8');
  end
  fclose(id);
end
