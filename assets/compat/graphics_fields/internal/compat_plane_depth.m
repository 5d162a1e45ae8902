function layer = compat_plane_depth(layer, scene)
  % Give the polygons of a flat layer their depths, if other objects are sorted with them.
  if ~isempty(scene.members)
    sight = scene.toward ./ scene.aspect;
    layer.depth = mean(sight(1) * layer.X + sight(2) * layer.Y + sight(3) * layer.Z, 2);
  end
end
