function compat_draw_chart(h, final)
  % Build a chart's children from its properties, and note its extent and its legend's key in its state.
  state = compat_state(h);
  if ~isfield(state, 'finish')
    % compat_add_chart has yet to complete the state.
    return
  end
  scene = compat_chart_scene(h, state);
  scene.final = nargin > 1;
  p = state.properties;
  for k = 1:numel(state.changed)
    name = state.changed{k};
    if any(strcmp(name, {'XData', 'YData', 'ZData'}))
      p.(name) = reshape(compat_chart_numbers(scene.ax, name(1), p.(name)), 1, []);
    end
  end
  if any(scene.color ~= state.color) && state.automatic
    for name = {'Color', 'FaceColor', 'CData', 'BoxFaceColor'}
      if isfield(p, name{1}) && isequal(p.(name{1}), state.color)
        p.(name{1}) = scene.color;
      end
    end
  end
  [parts, p] = compat_chart_parts(p, scene);
  state = compat_merged(state, compat_parts_summary(parts));
  if ~isempty(state.crange)
    compat_state(h, state);
    scene.colors = compat_color_scale(scene.ax);
  end
  if ~isempty(scene.polar)
    state.radii = state.extent(2, 1:2);
  end
  state.unmatched = isempty(parts) && isfield(p, 'YData') && any(isfinite(p.YData));
  state.properties = p;
  state.changed = {};
  state.color = scene.color;
  state.drawn = compat_scene_mark(scene, state);
  compat_state(h, state);
  compat_draw_parts(h, parts, scene);
  if ~scene.final && ~isempty(scene.polar)
    compat_draw_polar(scene.ax);
  end
end
