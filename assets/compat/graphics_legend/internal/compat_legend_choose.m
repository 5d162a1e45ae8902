function compat_legend_choose(lgd, series, labels)
  % Make a legend show these series, or for [] those of its axes, and name them by labels unless that is [].
  state = compat_state(lgd);
  state.known = compat_legend_series(state.peer);
  if ~iscell(series)
    series = state.known;
  end
  if iscell(labels)
    if numel(labels) > numel(series)
      compat_notice(sprintf('legend was given %d labels for %d series, and ignored the extra ones.', ...
        numel(labels), numel(series)));
    end
    series = series(1:min(numel(labels), numel(series)));
    named = false(size(series));
    for k = 1:numel(series)
      named(k) = ~isempty(labels{k});
      compat_name_series(series{k}, labels{k});
    end
    series = series(find(named));
  end
  state.entries = series;
  compat_legend_seen([state.known, series], true);
  compat_state(lgd, state);
  compat_legend_update(lgd);
end
