function compat_check_layout(layout)
  % Check the properties of a tiled layout, and spell its words in full.
  state = compat_state(layout);
  choices = {'TileSpacing', {'loose', 'compact', 'tight', 'none', 'normal'}; ...
    'Padding', {'loose', 'compact', 'tight', 'none', 'normal'}; 'TileIndexing', {'rowmajor', 'columnmajor'}};
  for k = 1:size(choices, 1)
    word = compat_property_name(char(state.properties.(choices{k, 1})), choices{k, 2});
    if isempty(word)
      word = choices{k, 2}{1};
      state.properties.(choices{k, 1}) = word;
      compat_state(layout, state);
      error('graphics:layout', [choices{k, 1}, ' must be one of ', strjoin(choices{k, 2}, ', '), '.']);
    end
    state.properties.(choices{k, 1}) = strrep(word, 'normal', 'loose');
  end
  if any(strcmp(state.changed, 'GridSize'))
    state.properties.TileArrangement = 'fixed';
  end
  compat_state(layout, state);
  set(layout, 'native', 'Visible', 'off');
end
