function state = compat_legend_update(lgd)
  % Bring the entries, the labels and the font of a legend up to date with its axes, and return its state.
  state = compat_state(lgd);
  series = compat_legend_series(state.peer);
  kept = false(size(state.entries));
  for k = 1:numel(kept)
    % A deleted object's handle may have gone to any new object.
    kept(k) = isgraphics(state.entries{k}) && ~isfield(compat_state(state.entries{k}), 'decoration') ...
      && ~any(strcmp(get(state.entries{k}, 'Type', 'native'), {'text', 'axes'}));
  end
  % A series that has since been hidden from legends goes too.
  kept = kept & (compat_among(state.entries, series) | ~compat_among(state.entries, state.known));
  state.entries = state.entries(kept);
  if strcmp(state.properties.AutoUpdate, 'on')
    state.entries = [state.entries, series(~compat_among(series, [state.known, state.entries]))];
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
