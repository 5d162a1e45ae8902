function place = compat_figure_place(fig)
  % The position and size of the drawing of a figure, in pixels.
  place = [488 242 560 420];
  state = compat_state(fig);
  if isfield(state, 'place')
    place = state.place;
  end
end
