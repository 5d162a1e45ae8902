function written = nmcp_write(path, levels, limit)
  % Writes what nmcp_pack made, as internal/figure/dump.go reads it, unless it would take more than limit bytes.
  chunks = cell(1, 0);
  for level = levels
    head = level{1};
    codes = head(2:head(1) + 1);
    codes = codes(codes ~= 3 & codes ~= 4);
    leaves = level{2};
    counts = cellfun('prodofsize', leaves);
    texts = codes == 2 & counts > 0;
    joined = codes ~= 2 & codes <= 6 & counts > 0 & counts <= 4096;
    characters = double(nmcp_join(nmcp_rows(leaves(texts))));
    numbers = nmcp_join(nmcp_rows(leaves(joined)));
    chunks = [chunks, {head, characters, numbers}, leaves(~texts & ~joined & counts > 0)];
  end
  bytes = cellfun('isclass', chunks, 'uint8');
  written = cellfun('prodofsize', chunks) * (8 - 7 * bytes)' <= limit;
  if written
    file = fopen(path, 'w');
    if file < 0
      error('the engine cannot write to its temporary folder');
    end
    kinds = {'double', 'uint8'};
    for k = find(~cellfun('isempty', chunks))
      fwrite(file, chunks{k}, kinds{1 + bytes(k)});
    end
    fclose(file);
  end
end
