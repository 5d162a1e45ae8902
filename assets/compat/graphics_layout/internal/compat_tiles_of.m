function [tiles, places] = compat_tiles_of(layout)
  % A column of the axes and layouts in a tiled layout, and for each a row [tile rows columns].
  tiles = layout([]);
  places = zeros(0, 3);
  for one = compat_figure_axes(get(layout, 'Parent', 'native'))
    state = one{1}.state;
    if isfield(state, 'layout') && isfield(state.layout, 'host') && state.layout.host == layout
      place = state.layout.tile;
      if isfield(state, 'properties') && isfield(state.properties, 'Layout') && isfield(state.properties.Layout, 'TileSpan')
        place = state.properties.Layout;
      end
      if ~isnumeric(place.Tile) || ~isscalar(place.Tile) || numel(place.TileSpan) ~= 2
        error('graphics:layout', 'The Layout of an axes needs the number of a Tile, and a TileSpan of [rows columns].');
      end
      tiles = [tiles(:); one{1}.handle];
      places = [places; place.Tile, reshape(place.TileSpan, 1, 2)];
    end
  end
end
