function compat_finish_chart(h)
  % Draw a chart again if the final state of its axes calls for it.
  state = compat_state(h);
  if state.unmatched
    compat_notice(['A ', state.kind, ' series is not drawn, since its data differ in length.']);
  end
  scene = compat_chart_scene(h, state);
  scene.final = true;
  if ~isempty(state.crange)
    scene.colors = compat_color_scale(scene.ax);
  end
  if ~isequal(compat_scene_mark(scene, state), state.drawn)
    compat_draw_chart(h, true);
  end
end
