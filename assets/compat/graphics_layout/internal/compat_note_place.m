function compat_note_place(ax, span, grid)
  % Record that the layout has given an axes its Position, as the share span = [left right bottom top] of a grid.
  % room is the fraction of the figure's width and height that its labels may take.
  state = compat_state(ax);
  shares = [span(2) - span(1), span(4) - span(3)];
  state.layout.given = get(ax, 'Position', 'native');
  state.layout.span = span;
  state.layout.grid = grid;
  state.layout.room = shares .* (1 - 0.11 * (shares < 1));
  compat_state(ax, state);
end
