function [ax, tile] = compat_claim_tile(layout, tile, span)
  % The axes that lies at a tile of a layout with this span, or else [] and the tile to make one in, which is cleared.
  % An empty tile stands for the next that is vacant, and an empty span for any.
  [tiles, places] = compat_tiles_of(layout);
  ax = [];
  if ~isempty(tile)
    for k = find(places(:, 1) == tile)'
      if isempty(span) || isequal(span, places(k, 2:3))
        ax = tiles(k);
        return
      end
    end
  end
  span = [span, ones(1, 2 - numel(span))];
  state = compat_state(layout);
  own = state.properties;
  if ~strcmp(own.TileArrangement, 'fixed')
    if isempty(tile)
      tile = max([0; places(:, 1)]) + 1;
    end
    delete(tiles(find(places(:, 1) == tile)));
    return
  end
  owners = zeros(own.GridSize);
  for k = 1:numel(tiles)
    corner = compat_tile_corner(places(k, 1), own.GridSize, own.TileIndexing);
    owners(corner(1) + (0:places(k, 2) - 1), corner(2) + (0:places(k, 3) - 1)) = k;
  end
  if isempty(tile)
    tile = compat_vacant_tile(owners > 0, span, own.TileIndexing);
  end
  if isempty(tile) || any(compat_tile_corner(tile, own.GridSize, own.TileIndexing) + span - 1 > own.GridSize)
    error('graphics:layout', sprintf(['The %d-by-%d layout has no room for this tile. Give tiledlayout more rows or ', ...
      'columns, or ''flow''.'], own.GridSize(1), own.GridSize(2)));
  end
  corner = compat_tile_corner(tile, own.GridSize, own.TileIndexing);
  covered = owners(corner(1) + (0:span(1) - 1), corner(2) + (0:span(2) - 1));
  delete(tiles(covered(covered > 0)));
end
