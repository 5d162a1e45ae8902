function compat_draw_bubble_legend(h)
  % Draw a bubble legend for the present scale and place of its axes.
  state = compat_state(h);
  p = state.properties;
  places = {'north', 'south', 'east', 'west', 'northeast', 'northwest', 'southeast', 'southwest'};
  if ischar(p.Layout.Tile)
    p.Location = [p.Layout.Tile, 'outside'];
  end
  location = compat_chart_word('Location', p.Location, [places, strcat(places, 'outside')]);
  [parts, extent] = compat_bubble_legend_parts(p, state.owner);
  lean = [contains(location, 'east') - contains(location, 'west'), ...
    contains(location, 'north') - contains(location, 'south')];
  box = get(state.owner, 'Position', 'native');
  pixel = box(3:4) ./ compat_axes_pixels(state.owner);
  offset = lean .* (box(3:4) - (extent + 16) .* pixel) / 2;
  room = 0;
  if endsWith(location, 'outside')
    if lean(1) < 1
      compat_notice('A bubble legend outside its axes is drawn on their right.');
    end
    room = 10 + extent(1);
    offset = [box(3) / 2 + (10 + extent(1) / 2) * pixel(1), offset(2) * abs(lean(1))];
  end
  compat_bubble_legend_room(h, room);
  set(h, 'native', 'Position', [box(1:2) + (box(3:4) - extent .* pixel) / 2 + offset, extent .* pixel], ...
    'XLim', [0, extent(1)], 'YLim', [-extent(2), 0]);
  canvas = compat_children(h);
  if isempty(canvas)
    canvas = __hggroup__('Parent', h);
  end
  compat_draw_parts(canvas, parts, struct('polar', [], 'log', false(1, 3), 'reversed', false(1, 3), ...
    'limits', [0, extent(1); -extent(2), 0; -1, 1]));
end
