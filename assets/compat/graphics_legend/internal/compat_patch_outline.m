function pixels = compat_patch_outline(h, frame)
  % The pixels round each face of a native patch, with NaN between the faces. Nelson neither scales nor reverses them.
  vertices = get(h, 'Vertices', 'native');
  faces = get(h, 'Faces', 'native');
  pixels = zeros(0, 2);
  if isempty(vertices) || size(faces, 2) < 3
    return
  end
  frame.log(:) = false;
  frame.reverse(:) = false;
  vertices = [vertices, zeros(size(vertices, 1), 3 - size(vertices, 2))];
  pixels = [compat_point_pixels(frame, vertices, 'data'); NaN, NaN];
  path = [faces, faces(:, 1), NaN(size(faces, 1), 1)]';
  path(isnan(path)) = size(pixels, 1);
  pixels = pixels(path(:), :);
end
