function compat_draw_light(h)
  % Check the properties of a light. The surfaces and patches of its axes read them when they are drawn.
  state = compat_state(h);
  p = state.properties;
  if ~isnumeric(p.Position) || numel(p.Position) ~= 3 || ~isnumeric(p.Color) ...
      || ~any(strcmp(p.Style, {'infinite', 'local'}))
    error('graphics:light', 'A light has a Position of three numbers, a Color, and Style ''infinite'' or ''local''.');
  end
end
