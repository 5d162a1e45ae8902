function state = compat_legend_update(lgd)
  % Bring the entries, the labels and the font of a legend up to date with its axes, and return its state.
  state = compat_state(lgd);
  series = compat_legend_series(state.peer);
  % A series goes when it is deleted, or has since been hidden from legends.
  kept = compat_legend_seen(state.entries, false) ...
    & (compat_among(state.entries, series) | ~compat_among(state.entries, state.known));
  state.entries = state.entries(find(kept));
  old = compat_legend_seen(series, true) & compat_among(series, [state.known, state.entries]);
  if strcmp(state.properties.AutoUpdate, 'on')
    state.entries = [state.entries, series(find(~old))];
  end
  state.known = series;
  labels = cell(1, numel(state.entries));
  unnamed = 0;
  for k = 1:numel(labels)
    labels{k} = compat_text_lines(get(state.entries{k}, 'DisplayName'));
    if isempty(labels{k})
      unnamed = unnamed + 1;
      labels{k} = sprintf('data%d', unnamed);
    end
  end
  state.properties.String = labels;
  wanted = {'FontName', get(state.peer, 'FontName', 'native'), 'FontSize', 0.9 * get(state.peer, 'FontSize', 'native')};
  for k = [1, 3]
    if ~isequal(wanted{k + 1}, state.inherited{k + 1}) && isequal(get(lgd, wanted{k}, 'native'), state.inherited{k + 1})
      set(lgd, 'native', wanted{k:k + 1});
    end
  end
  state.inherited = wanted;
  compat_state(lgd, state);
end
