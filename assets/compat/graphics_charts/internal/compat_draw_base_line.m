function compat_draw_base_line(line)
  % Give the properties of what compat_base_line_object made to its series, which draws the line.
  state = compat_state(line);
  set(state.series, 'BaseLine', rmfield(state.properties, 'BaseValue'), 'BaseValue', state.properties.BaseValue);
end
