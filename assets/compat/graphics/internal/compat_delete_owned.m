function compat_delete_owned(ax)
  % Delete the legend, the colour bar and the overlays of an axes.
  others = compat_children(compat_figure_of(ax));
  for k = 1:numel(others)
    if ~(others(k) == ax) && isgraphics(others(k))
      state = compat_state(others(k));
      if (isfield(state, 'peer') && isequal(state.peer, ax)) || (isfield(state, 'owner') && isequal(state.owner, ax))
        delete(others(k));
      end
    end
  end
end
