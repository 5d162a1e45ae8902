function edges = compat_axis_edges(ax, state, frame)
  % Where Nelson draws each axis that the view shows: its letter and index, the pixel of its start, the step along
  % it, the unit normal away from the plot, and the step by which its tick labels stand off from it.
  % An axis through the origin is inside, and crossed is how far along it the other such axis lies, or NaN.
  eye = frame.eye;
  sides = abs(frame.matrix);
  shown = find(sides(:, 1) > 2 | sides(:, 2) > 2)';
  own = compat_native(ax, {'XAxisLocation', 'YAxisLocation', 'TickLength', 'TickDir', 'TickDirMode'});
  top = strcmp(own{1}, 'top');
  right = strcmp(own{2}, 'right');
  below = eye(3) <= 0;
  starts = double([false, ((eye(2) > 0) ~= top) ~= below, top; ((eye(1) > 0) ~= right) ~= below, false, right; ...
    eye(2) > 0, eye(1) <= 0, false]);
  lengths = (frame.matrix .* frame.matrix) * [1; 1];
  solid = numel(shown) == 3;
  tick = 0;
  if (strcmp(own{5}, 'auto') && solid) || (strcmp(own{5}, 'manual') && strcmp(own{4}, 'out'))
    tick = fix(max(frame.position(3:4)) * own{3}(1 + solid));
  end
  letters = 'XYZ';
  crossings = [NaN, NaN, NaN];
  for k = 1:2 * isequal(shown, [1, 2]) * isfield(state, 'added')
    name = [letters(3 - k), 'AxisLocation'];
    zero = -frame.low(k) / frame.span(k);
    if isfield(state.added, name) && ~frame.log(k) && zero > 0 && zero < 1
      crossings(k) = abs(frame.reverse(k) - zero);
    end
  end
  edges = cell(1, numel(shown));
  for j = 1:numel(shown)
    k = shown(j);
    % Ticks point at an opposite edge.
    opposite = starts(k, :);
    if solid && k == 3
      opposite(1:2) = (eye(1:2) > 0) ~= (eye(3) < 0);
    elseif solid
      across = [2, 3; 3, 1];
      across = across(k, 2 - (lengths(3 - k) > lengths(3)));
      opposite(across) = 1 - opposite(across);
    else
      opposite(shown(shown ~= k)) = 1 - opposite(shown(shown ~= k));
    end
    away = (starts(k, :) - opposite) * frame.matrix;
    distance = sqrt(away * away') + eps;
    along = frame.matrix(k, :);
    normal = [along(2), -along(1)] / sqrt(lengths(k));
    if normal * ((starts(k, :) - 0.5) * frame.matrix)' < 0
      normal = -normal;
    end
    inside = k < 3 && ~isnan(crossings(3 - k));
    crossed = NaN;
    if inside
      starts(k, 3 - k) = crossings(3 - k);
      crossed = crossings(k);
    end
    edges{j} = struct('letter', letters(k), 'index', k, 'start', frame.origin + starts(k, :) * frame.matrix, ...
      'along', along, 'normal', normal, 'standoff', away * (0.015 + tick / distance), 'solid', solid, ...
      'inside', inside, 'crossed', crossed);
  end
end
