function moved = compat_place_panels(panels, hosts, k, canvas, box)
  % Give panel k the box [left bottom right top], and share that among those that it hosts (see compat_layout).
  % With no box given, it takes what its OuterPosition leaves inside the margins.
  panel = panels{k};
  members = find(hosts == k);
  spacing = 'loose';
  padding = 'loose';
  if strcmp(panel.kind, 'tiledlayout')
    spacing = panel.state.properties.TileSpacing;
    padding = panel.state.properties.Padding;
  end
  inner = [0, 0, 0, 0];
  for j = members
    inner = max(inner, panels{j}.needs .* (panels{j}.span([1, 3, 2, 4]) ~= [0, 0, 1, 1]));
  end
  clearance = struct('loose', 6, 'compact', 10, 'tight', 3, 'none', 0);
  gap = (inner(1:2) + inner(3:4) + clearance.(spacing)) * ~strcmp(spacing, 'none');
  % MATLAB's subplots leave these shares of a cell empty, across and up.
  slack = [0.24, 0.28] * strcmp(spacing, 'loose');
  if nargin < 5
    outer = panel.outer .* [canvas, canvas];
    % Where the plots need wider gaps than usual, the margins give up what they can spare.
    usual = [0.13, 0.11, 0.095, 0.075] .* outer([3, 4, 3, 4]) * strcmp(padding, 'loose');
    crowded = [false, false];
    for j = members
      counts = panels{j}.grid([2, 1]);
      % Larger plots need less, so one that reaches into a margin keeps it longer, or the layout would swing.
      position = compat_position_pixels(panels{j}.handle, canvas);
      reaches = position(1:2) < outer(1:2) + usual(1:2) - 3;
      crowded = crowded | (counts > 1 & gap > slack .* [0.775, 0.815] .* outer(3:4) ./ (counts - slack) + 4 - 16 * reaches);
    end
    margins = max(usual .* ~[crowded, crowded], panel.needs + 4 + 8 * strcmp(padding, 'compact') + 4 * [crowded, crowded]);
    shrink = min(1, 0.85 * outer(3:4) ./ (margins(1:2) + margins(3:4)));
    margins = margins .* [shrink, shrink];
    box = [outer(1:2) + margins(1:2), outer(1:2) + outer(3:4) - margins(3:4)];
  end
  boxes = box;
  for j = members
    counts = panels{j}.grid([2, 1]);
    whole = box(3:4) - box(1:2);
    % However much its texts need, a plot keeps some pixels.
    own = max(0, min(max(gap, slack .* whole ./ (counts - slack)), (whole - 12 * counts) ./ (counts - 1 + 1e-9)));
    boxes = [boxes; box(1:2) + panels{j}.span([1, 3]) .* (whole + own), ...
      box(1:2) + panels{j}.span([2, 4]) .* (whole + own) - own];
  end
  % Needs change a little with the size of an axes. Near enough is left alone, so that the layout comes to rest.
  indices = [k, members];
  moved = false;
  for j = 1:numel(indices)
    if ~isempty(panels{indices(j)}.handle) && (j > 1 || nargin < 5)
      position = compat_position_pixels(panels{indices(j)}.handle, canvas);
      moved = moved || ~isempty(find(abs([position(1:2), position(1:2) + position(3:4)] - boxes(j, :)) > 2.5, 1));
    end
  end
  for j = 1:numel(indices)
    one = panels{indices(j)};
    if moved && ~isempty(one.handle) && (j > 1 || nargin < 5)
      compat_move_axes(one.handle, boxes(j, :), canvas);
      compat_note_place(one.handle, one.span, one.grid);
    end
    if j > 1 && one.hosts
      moved = compat_place_panels(panels, hosts, indices(j), canvas, boxes(j, :)) || moved;
    end
  end
end
