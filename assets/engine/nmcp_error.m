function nmcp_error(mark)
  % Sends the last error: its identifier, its message, then a file and a line for each frame.
  failure = lasterror();
  fields = {failure.identifier, failure.message};
  for k = 1:numel(failure.stack)
    fields = [fields, {failure.stack(k).file, sprintf('%d', failure.stack(k).line)}];
  end
  nmcp_emit(mark, fields);
end
