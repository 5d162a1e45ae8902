function recorded = compat_record(kind, text)
  % Append a line to the file that the server reads after each call, if there is a server.
  % Output would not do, since evalc and diary would take it.
  name = getenv('NELSON_MCP_COMPAT_RECORD');
  recorded = ~isempty(name);
  if recorded
    file = fopen(name, 'a');
    recorded = file >= 0;
  end
  if recorded
    text(text < ' ') = ' ';
    try
      fwrite(file, [uint8(kind), uint8(' '), unicode2native(text, 'UTF-8'), uint8(10)], 'uint8');
    catch % a full disk, or a file of the user's with one of these names, must not fail their call
      recorded = 0 > 1;
    end
    fclose(file);
  end
end
