function mark = compat_scene_mark(scene, state)
  % The numbers of a scene that matter to a chart: it needs no new drawing while they stay the same.
  mark = [scene.log, scene.reversed, scene.color];
  if ~isempty(scene.polar)
    mark = [mark, scene.polar.r, scene.polar.theta, scene.polar.zero, scene.polar.turn, scene.polar.inward];
  end
  if state.follows || any(scene.log | scene.reversed)
    mark = [mark, scene.final, scene.limits(:)', scene.pixels, scene.angles];
  end
  if ~isempty(state.crange)
    mark = [mark, scene.colors.limits, scene.colors.log, scene.colors.map(:)'];
  end
end
