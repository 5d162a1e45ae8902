function placed = compat_place_block(block, point, horizontal, vertical, rotation)
  % Put a block from compat_typeset at a point in pixels, with the alignments and the rotation of a text.
  % placed has the runs, their points, the four corners as rows, and the box [left bottom right top] round those.
  across = 0.5 * strcmp(horizontal, 'center') + strcmp(horizontal, 'right');
  up = block.size(2) * (0.5 * strcmp(vertical, 'middle') + strcmp(vertical, 'top') + strcmp(vertical, 'cap')) ...
    + block.descent * (strcmp(vertical, 'baseline') - 0.8 * strcmp(vertical, 'cap'));
  x = [block.size(1) * ([0; 1; 1; 0] - across); block.places(:, 1) - across * block.places(:, 3)];
  y = [block.size(2) * [0; 0; 1; 1]; block.places(:, 2)] - up;
  c = cos(rotation * pi / 180);
  s = sin(rotation * pi / 180);
  points = [point(1) + c * x - s * y, point(2) + s * x + c * y];
  corners = points(1:4, :);
  runs = block.runs;
  if rotation ~= 0
    for k = 1:numel(runs)
      runs{k} = [runs{k}, {'Rotation', rotation}];
    end
  end
  placed = struct('runs', {runs}, 'points', points(5:end, :), 'corners', corners, ...
    'box', [min(corners), max(corners)], 'point', point);
end
