function sheet = compat_sheet(fig, holds)
  % The invisible axes of a figure that holds its 'title' or its 'annotations', which is made if there is none.
  for one = compat_figure_axes(fig)
    if isfield(one{1}.state, 'holds') && strcmp(one{1}.state.holds, holds)
      sheet = one{1}.handle;
      return
    end
  end
  position = [0, 0, 1, 1];
  if strcmp(holds, 'title')
    position = compat_grid_position([0, 1, 0, 1], [1, 1]);
  end
  sheet = compat_bare_axes(fig, position, struct('kind', 'sheet', 'decoration', true, 'holds', holds, ...
    'added', compat_shared_fonts()));
end
