function numbers = tilenum(target, rows, columns)
  % The numbers of tiles in a tiled layout.
  % tilenum(t, rows, columns) counts the places of a layout, with NaN for those outside it. tilenum(ax) gives the tiles
  % of axes.
  % Example:
  %   t = tiledlayout(2, 3);
  %   nexttile(tilenum(t, 2, 1));
  if nargin == 1
    numbers = NaN(size(target));
    for k = 1:numel(target)
      state = compat_state(target(k));
      if isfield(state, 'layout') && isfield(state.layout, 'host')
        [tiles, places] = compat_tiles_of(state.layout.host);
        numbers(k) = places(find(tiles == target(k), 1), 1);
      end
    end
    return
  end
  grid = get(target, 'GridSize');
  numbers = (rows - 1) * grid(2) + columns;
  if strcmp(get(target, 'TileIndexing'), 'columnmajor')
    numbers = (columns - 1) * grid(1) + rows;
  end
  numbers(rows < 1 | rows > grid(1) | columns < 1 | columns > grid(2)) = NaN;
end
