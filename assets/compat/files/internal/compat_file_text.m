function text = compat_file_text(file, options)
  % The file as a column in which every line ends with a line feed. fileread fails on a path with an accent.
  id = fopen(file, 'r');
  if id < 0
    error([options.caller, ': cannot open ', file, '.']);
  end
  bytes = fread(id, Inf, 'uint8');
  fclose(id);
  text = char(10);
  if ~isempty(bytes)
    text = [reshape(native2unicode(reshape(uint8(bytes), 1, []), options.Encoding), [], 1); text];
  end
  if text(1) == char(65279)
    text = text(2:end);
  end
  returns = find(text == char(13));
  if ~isempty(returns)
    kept = logical(ones(size(text)));
    kept(returns) = text(returns + 1) ~= char(10);
    text(returns) = char(10);
    text = text(kept);
  end
  damaged = find(text == char(0) | text == char(65533), 1);
  if ~isempty(damaged)
    error([options.caller, ': line ', sprintf('%d', 1 + sum(text(1:damaged) == char(10))), ' of ', file, ' is not ', ...
           options.Encoding, ' text. Give its encoding, such as ''Encoding'', ''windows-1252'' or ''UTF-16''.']);
  end
end
