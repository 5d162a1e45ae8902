function compat_remove_legend(lgd)
  % Let the axes of a legend that is being deleted forget it.
  own = compat_state(lgd);
  if isgraphics(own.peer, 'axes')
    state = compat_state(own.peer);
    if isfield(state, 'added') && isfield(state.added, 'Legend')
      state.added = rmfield(state.added, 'Legend');
      compat_state(own.peer, state);
    end
  end
end
