function compat_activate_side(ax, side)
  % Make 'left' or 'right' the active one of two y axes.
  state = compat_state(ax);
  state.side = side;
  compat_state(ax, state);
end
