function found = compat_vacant_tile(taken, span, indexing)
  % The number of the first tile from which span = [rows columns] tiles are not taken, or [] if there is none.
  found = [];
  for tile = 1:numel(taken)
    first = compat_tile_corner(tile, size(taken), indexing);
    last = first + span - 1;
    if last(1) <= size(taken, 1) && last(2) <= size(taken, 2) ...
        && isempty(find(taken(first(1):last(1), first(2):last(2)), 1))
      found = tile;
      return
    end
  end
end
