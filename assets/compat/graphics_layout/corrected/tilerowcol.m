function varargout = tilerowcol(target, numbers)
  % The rows and columns of tiles in a tiled layout.
  % [rows, columns] = tilerowcol(t, numbers) gives NaN for numbers outside the layout. tilerowcol(ax) takes axes.
  % Example:
  %   t = tiledlayout(2, 3);
  %   [row, column] = tilerowcol(t, 4);
  if nargin == 1
    numbers = tilenum(target);
  end
  rows = NaN(size(numbers));
  columns = rows;
  for k = reshape(find(numbers >= 1), 1, [])
    layout = target;
    if nargin == 1
      state = compat_state(target(k));
      layout = state.layout.host;
    end
    grid = get(layout, 'GridSize');
    if numbers(k) <= grid(1) * grid(2)
      corner = compat_tile_corner(numbers(k), grid, get(layout, 'TileIndexing'));
      rows(k) = corner(1);
      columns(k) = corner(2);
    end
  end
  varargout = {rows, columns};
  varargout = varargout(1:max(1, nargout));
end
