function compat_new_text(h, role)
  % Give a native text the state through which it takes TeX, several lines and units.
  % role is the property of the axes that holds it, or '' for a text among the data. A label's Position stays empty
  % until the user gives one.
  state = compat_state(h);
  state.role = role;
  state.properties = struct('String', get(h, 'String', 'native'), 'Interpreter', 'tex', 'Position', [], ...
    'Units', 'data', 'Visible', 'on', 'Rotation', 0, 'VerticalAlignment', 'middle');
  if strcmp(role, 'YLabel') || strcmp(role, 'ZLabel')
    state.properties.Rotation = 90;
    state.properties.VerticalAlignment = 'bottom';
  elseif strcmp(role, 'XLabel')
    state.properties.VerticalAlignment = 'top';
  elseif ~isempty(role)
    state.properties.VerticalAlignment = 'bottom';
  end
  state.units = 'data';
  state.simple = true;
  state.written = state.properties.String;
  % Whether the user has set Visible, which a label otherwise takes from its axes.
  state.insists = false;
  state.draw = 'compat_draw_text';
  state.read = 'compat_read_text';
  state.computed = {'Extent', 'Position'};
  compat_state(h, state);
end
