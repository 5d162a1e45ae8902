function nmcp_emit(mark, fields)
  % Sends a cell of texts to the server, in a frame that it takes out of the output.
  frame = [char(30), mark];
  for k = 1:numel(fields)
    field = fields{k}(:)';
    field = field(1:min(end, 1e6));
    field(field >= 29 & field <= 31) = ' ';
    frame = [frame, char(31), field];
  end
  fprintf(1, '%s', [frame, char(29)]);
end
