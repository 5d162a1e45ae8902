function values = compat_scene_points(scene, axis, values)
  % Where Nelson must be told to draw a patch for data along axis 1, 2 or 3, since it heeds no scale or direction.
  % Data that a logarithmic axis cannot show go beyond its lower end.
  values = double(values);
  limits = scene.limits(axis, :);
  if scene.log(axis)
    low = values <= 0;
    values(low) = 1;
    values = log10(values);
    values(low) = limits(1) - 100 * (limits(2) - limits(1));
  end
  if scene.reverse(axis)
    values = limits(1) + limits(2) - values;
  end
end
