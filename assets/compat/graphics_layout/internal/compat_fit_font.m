function shrunk = compat_fit_font(panel, canvas)
  % Give a panel of compat_layout_panels a smaller font if its cell is small, as MATLAB does, unless the user chose one.
  % It is decided once, so that a figure that is exported with a certain font keeps it.
  state = panel.state;
  shrunk = false;
  if panel.hosts || isequal(panel.grid, [1, 1]) || (isfield(state, 'added') && isfield(state.added, 'FontSizeMode'))
    return
  end
  height = min(canvas ./ panel.grid([2, 1]) .* [0.75, 1]);
  shrunk = height < 150 && get(panel.handle, 'FontSize', 'native') == 10;
  if shrunk
    set(panel.handle, 'native', 'FontSize', 9 - (height < 115));
  end
  state = compat_state(panel.handle);
  state.added.FontSizeMode = 'auto';
  compat_state(panel.handle, state);
end
