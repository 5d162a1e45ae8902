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
  pixels = get(ax, 'Position', 'native');
  if strcmp(get(ax, 'Units', 'native'), 'normalized')
    pixels = pixels .* get(ancestor(ax, 'figure'), 'Position', 'native');
  end
  scene.pixels = max(pixels(3:4), 10);
  if scene.flat && (strcmp(get(ax, 'DataAspectRatioMode', 'native'), 'manual') ...
      || strcmp(get(ax, 'PlotBoxAspectRatioMode', 'native'), 'manual'))
    sides = (scene.limits(1:2, 2) - scene.limits(1:2, 1))' ./ scene.aspect(1:2);
    scene.pixels = sides * min(scene.pixels ./ sides);
  end
  scene.pixels = ceil(scene.pixels);
end
