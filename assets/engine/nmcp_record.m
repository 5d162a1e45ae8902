function nmcp_record(kind, text)
  % Leaves a line for the server to read after the call. A frame would be taken by evalc or diary.
  file = fopen(getenv('NELSON_MCP_COMPAT_RECORD'), 'a');
  if file >= 0
    fprintf(file, '%s %s\n', kind, text);
    fclose(file);
  end
end
