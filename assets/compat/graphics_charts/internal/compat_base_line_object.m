function line = compat_base_line_object(h)
  % The object that stands for the base line of bars or stems: an empty group, made when first asked for.
  state = compat_state(h);
  if ~isfield(state, 'baseLine') || ~isgraphics(state.baseLine)
    state.baseLine = __hggroup__('Parent', ancestor(h, 'axes'));
    compat_state(h, state);
  end
  line = state.baseLine;
  values = state.properties.BaseLine;
  values.BaseValue = state.properties.BaseValue;
  compat_state(line, struct('kind', 'baseline', 'decoration', true, 'properties', values, 'series', h, ...
    'draw', 'compat_draw_base_line'));
end
