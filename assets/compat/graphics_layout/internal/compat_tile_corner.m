function corner = compat_tile_corner(tile, grid, indexing)
  % The row and column of a numbered tile in a grid = [rows columns].
  if strcmp(indexing, 'columnmajor')
    corner = [tile - grid(1) * floor((tile - 1) / grid(1)), ceil(tile / grid(1))];
  else
    corner = [ceil(tile / grid(2)), tile - grid(2) * floor((tile - 1) / grid(2))];
  end
end
