function kept = compat_clear_place(fig, position, replace)
  % The plot of a figure that was made for this Position, unless it is to be replaced.
  % If there is none, kept is [], and those that overlap the place are deleted.
  kept = [];
  doomed = {};
  for one = compat_figure_axes(fig)
    ax = one{1}.handle;
    state = one{1}.state;
    if strcmp(one{1}.kind, 'tiledlayout')
      doomed{end + 1} = ax;
    elseif ~any(isfield(state, {'decoration', 'peer', 'owner', 'left'}))
      actual = get(ax, 'Position', 'native');
      made = actual;
      if isfield(state, 'layout') && isfield(state.layout, 'span')
        made = compat_grid_position(state.layout.span, state.layout.grid);
        if isequal(actual, state.layout.given)
          actual = made;
        end
      end
      if ~replace && abs(made - position) * [1; 1; 1; 1] < 1e-6
        kept = ax;
        return
      end
      apart = [actual(1:2) - position(1:2) - position(3:4), position(1:2) - actual(1:2) - actual(3:4)];
      if isempty(find(apart > -1e-6, 1))
        doomed{end + 1} = ax;
      end
    end
  end
  for k = 1:numel(doomed)
    delete(doomed{k});
  end
end
