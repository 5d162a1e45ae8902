function seen = compat_legend_seen(series, mark)
  % Tell which of a row of cells with handles a legend has seen before, and with mark true note that it now has.
  % The note is on the object, since the handle of a deleted one goes to the next that is made.
  seen = false(size(series));
  for k = 1:numel(series)
    if isgraphics(series{k})
      state = compat_state(series{k});
      seen(k) = isfield(state, 'seen_by_legend');
      if mark && ~seen(k)
        state.seen_by_legend = true;
        compat_state(series{k}, state);
      end
    end
  end
end
