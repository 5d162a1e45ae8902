function nmcp_write(path, chunks)
  % Writes a cell of arrays one after another: uint8 as bytes, and all else as doubles.
  file = fopen(path, 'w');
  if file < 0
    error(['the engine cannot write ', path]);
  end
  for k = find(~cellfun('isempty', chunks))
    if isa(chunks{k}, 'uint8')
      fwrite(file, chunks{k}, 'uint8');
    else
      fwrite(file, chunks{k}, 'double');
    end
  end
  fclose(file);
end
