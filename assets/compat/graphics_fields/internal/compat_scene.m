function scene = compat_scene(ax)
  % All that the drawing of faces in an axes depends on, besides their own data.
  % limits has a row for each axis, in the units of compat_scene_points. toward points at the viewer, once
  % coordinates are divided by aspect. pixels is the size of the plot box.
  letters = 'XYZ';
  scene = struct('limits', zeros(3, 2), 'log', false(1, 3), 'reverse', false(1, 3));
  for k = 1:3
    limits = get(ax, [letters(k), 'Lim'], 'native');
    if ~all(isfinite(limits))
      reach = get(ax, 'DataLimits', 'native');
      reach = reach(2 * k - 1:2 * k);
      limits(~isfinite(limits)) = reach(~isfinite(limits));
    end
    scene.log(k) = strcmp(get(ax, [letters(k), 'Scale'], 'native'), 'log');
    scene.reverse(k) = strcmp(get(ax, [letters(k), 'Dir'], 'native'), 'reverse');
    if scene.log(k)
      limits = log10(max(limits, 1e-300));
    end
    scene.limits(k, :) = limits;
  end
  toward = get(ax, 'CameraPosition', 'native') - get(ax, 'CameraTarget', 'native');
  scene.toward = toward / sqrt(toward * toward');
  scene.flat = abs(scene.toward(3)) > 1 - 1e-9;
  scene.aspect = get(ax, 'DataAspectRatio', 'native');
  pixels = compat_axes_pixels(ax);
  if scene.flat
    pixels = compat_box_pixels(ax, pixels, (scene.limits(1:2, 2) - scene.limits(1:2, 1))');
  end
  scene.pixels = max(ceil(pixels), 10);
end
