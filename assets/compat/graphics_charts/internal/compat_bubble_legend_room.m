function compat_bubble_legend_room(h, room)
  % Keep these pixels free on the right of the axes of a bubble legend, or none.
  if nargin == 1
    room = 0;
  end
  state = compat_state(h);
  if isgraphics(state.owner, 'axes')
    compat_field_mark(state.owner, 'inset', [0, 0, room, 0]);
  end
end
