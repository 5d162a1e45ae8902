function compat_join_layout(ax, layout, tile, span)
  % Make an axes the tile of this number in a tiled layout, over span = [rows columns] tiles.
  state = compat_state(ax);
  state.layout = struct('host', layout, 'tile', struct('Tile', tile, 'TileSpan', span));
  state.properties.Layout = state.layout.tile;
  compat_state(ax, state);
  [tiles, spans, grid] = compat_tile_places(layout, compat_canvas(get(layout, 'Parent', 'native')));
  own = spans(find(tiles == ax, 1), :);
  set(ax, 'native', 'Position', compat_grid_position(own, grid));
  compat_note_place(ax, own, grid);
end
