function varargout = contourslice(varargin)
  % Add the contours of a volume on planes that cut through it.
  % contourslice(X, Y, Z, V, xs, ys, zs), contourslice(V, xs, ys, zs), contourslice(..., levels)
  % contourslice(..., method), contourslice(ax, ...). h = contourslice(...) gives a patch for each plane.
  % Example:
  %   [X, Y, Z] = meshgrid(-2:0.5:2);
  %   contourslice(X, Y, Z, X .* Y + Z, [-1 1], [], [], 5);
  %   view(3);
  [ax, data, method] = compat_field_arguments(varargin);
  if ~any(numel(data) == [4 5 7 8])
    error('graphics:data', 'contourslice takes V, or X, Y, Z and V, the places along x, y and z, and levels if any.');
  end
  [grid, places] = compat_volume_arguments('contourslice', data, numel(data) >= 7);
  sheets = compat_slice_sheets(grid, places(1:3));
  values = cell(size(sheets));
  found = [];
  for k = 1:numel(sheets)
    values{k} = interp3(grid{:}, sheets{k}{:}, method{:});
    found = [found, compat_finite_range(values{k})];
  end
  levels = compat_contour_levels(found, [places{4:end}], false);
  ax = compat_overlay_axes(ax);
  made = {};
  for k = 1:numel(sheets) * ~isempty(levels)
    [columns, rows] = meshgrid(1:size(values{k}, 2), 1:size(values{k}, 1));
    C = __contourc__(values{k}, columns, rows, levels);
    if ~isempty(C)
      [points, heights] = compat_contour_lines(C);
      vertices = NaN(size(points, 2), 3);
      known = find(~isnan(points(1, :)));
      for j = 1:3
        vertices(known, j) = interp2(columns, rows, sheets{k}{j}, min(max(points(1, known)', 1), columns(end)), ...
          min(max(points(2, known)', 1), rows(end)));
      end
      made{end + 1} = patch(ax, vertices(:, 1), vertices(:, 2), vertices(:, 3), heights', 'FaceColor', 'none', ...
        'EdgeColor', 'flat');
    end
  end
  varargout = compat_chart_outputs(nargout, vertcat(made{:}));
end
