function nmcp_error(mark)
  % Sends the last error: its identifier, its message, then a name, a file and a line for each frame.
  failure = lasterror();
  unparsed = 'source: error sourcing file ';
  if strncmp(failure.message, unparsed, numel(unparsed)) && strcmp(failure.message(end - 2:end), '.m''')
    % That is all that an older Octave says of a syntax error, until it is asked again.
    try
      feval('__parse_file__', failure.message(numel(unparsed) + 2:end - 1));
    catch
      failure = lasterror();
    end
  end
  fields = {failure.identifier, failure.message};
  for k = 1:numel(failure.stack)
    fields = [fields, {failure.stack(k).name, failure.stack(k).file, sprintf('%d', failure.stack(k).line)}];
  end
  nmcp_emit(mark, fields);
end
