function [tiles, spans, grid] = compat_tile_places(layout, canvas)
  % The tiles of a layout, the share [left right bottom top] of its grid that each takes, and the grid's size.
  % A flowing layout takes the number of columns that gives the largest plots of 4 by 3.
  [tiles, places] = compat_tiles_of(layout);
  state = compat_state(layout);
  own = state.properties;
  grid = own.GridSize;
  corners = zeros(size(places, 1), 2);
  if strcmp(own.TileArrangement, 'fixed')
    for k = 1:size(places, 1)
      corners(k, :) = compat_tile_corner(places(k, 1), grid, own.TileIndexing);
    end
  elseif ~isempty(places)
    widest = max(places(:, 3));
    options = widest:sum(places(:, 3));
    if strcmp(own.TileArrangement, 'vertical')
      options = widest;
    elseif strcmp(own.TileArrangement, 'horizontal')
      options = options(end);
    end
    [numbers, order] = sort(places(:, 1));
    best = 0;
    for columns = options
      taken = false(sum(places(:, 2)), columns);
      tried = corners;
      for k = order'
        tried(k, :) = compat_tile_corner(compat_vacant_tile(taken, places(k, 2:3), 'rowmajor'), size(taken), 'rowmajor');
        taken(tried(k, 1) + (0:places(k, 2) - 1), tried(k, 2) + (0:places(k, 3) - 1)) = true;
      end
      rows = max(tried(:, 1) + places(:, 2) - 1);
      scale = min(canvas(1) / columns / 4, canvas(2) / rows / 3);
      if scale > best + 1e-9
        best = scale;
        corners = tried;
        grid = [rows, columns];
      end
    end
    if ~isequal(grid, own.GridSize)
      state.properties.GridSize = grid;
      compat_state(layout, state);
    end
  end
  spans = [corners(:, 2) - 1, corners(:, 2) - 1 + places(:, 3)] / grid(2);
  spans = [spans, [grid(1) + 1 - corners(:, 1) - places(:, 2), grid(1) + 1 - corners(:, 1)] / grid(1)];
end
