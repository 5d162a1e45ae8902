function compat_remove_layout(layout)
  % Delete the tiles of a tiled layout that is being deleted.
  tiles = compat_tiles_of(layout);
  delete(tiles);
end
