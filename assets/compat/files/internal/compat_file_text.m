function text = compat_file_text(file, options)
  % The file as a column in which every line ends with a line feed. fileread fails on a path with an accent.
  id = fopen(file, 'r');
  if id < 0
    error([options.caller, ': cannot open ', file, '.']);
  end
  bytes = fread(id, Inf, 'uint8');
  fclose(id);
  % Nelson's decoder stops at a zero byte, and would lose the rest of the file.
  isWide = strncmpi(options.Encoding, 'UTF-16', 6);
  zero = find(bytes == 0, 1);
  if ~isempty(zero) && ~isWide
    error([options.caller, ': line ', sprintf('%d', 1 + sum(bytes(1:zero) == 10)), ' of ', file, ' holds a zero ', ...
           'byte. Remove it, or if the file was saved as Unicode text, give ''Encoding'', ''UTF-16''.']);
  elseif isempty(bytes)
    compat_notice([options.caller, ': ', file, ' is empty.']);
  end
  text = char(10);
  if isWide && ~isempty(bytes) && mod(numel(bytes), 2) == 0
    bigEndian = strcmpi(options.Encoding, 'UTF-16BE') || bytes(1) == 254 && bytes(2) == 255;
    text = [char(circshift([1, 256], double(bigEndian), 2) * reshape(double(bytes), 2, []))'; text];
  elseif isWide && ~isempty(bytes)
    error([options.caller, ': ', file, ' has an odd number of bytes, so it is not UTF-16 text.']);
  elseif ~isempty(bytes)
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
