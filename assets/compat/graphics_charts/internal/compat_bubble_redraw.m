function compat_bubble_redraw(ax, scale)
  % Draw the bubbles of an axes again, with a new scale if one is given.
  if nargin > 1
    state = compat_state(ax);
    state.added.bubbles = scale;
    compat_state(ax, state);
  end
  for chart = compat_charts_of(ax, {'bubblechart'})
    compat_draw_chart(chart{1});
  end
end
