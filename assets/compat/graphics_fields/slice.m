function varargout = slice(varargin)
  % Show the values of a volume on planes, or on a surface, that cut through it.
  % slice(X, Y, Z, V, xs, ys, zs), slice(V, xs, ys, zs), slice(..., method), slice(ax, ...), h = slice(...)
  % xs, ys and zs list the places of the planes, or are three matrices that make a surface.
  % Example:
  %   [X, Y, Z] = meshgrid(-2:2);
  %   slice(X, Y, Z, X .* Y + Z, 0, [], [-1 1]);
  [ax, data, method] = compat_field_arguments(varargin);
  if ~any(numel(data) == [4 7])
    error('graphics:data', 'slice takes V, or X, Y, Z and V, and then the places of the slices along x, y and z.');
  end
  [grid, places] = compat_volume_arguments('slice', data, numel(data) == 7);
  sheets = compat_slice_sheets(grid, places);
  ax = compat_new_plot(ax);
  compat_view_3d(ax);
  made = cell(size(sheets));
  for k = 1:numel(sheets)
    made{k} = surface(ax, sheets{k}{:}, interp3(grid{:}, sheets{k}{:}, method{:}));
  end
  range = compat_finite_range(grid{4});
  if ~strcmp(get(ax, 'NextPlot', 'native'), 'add') && ~isempty(range) && range(1) < range(2)
    clim(ax, range);
  end
  if nargout > 0
    varargout = {vertcat(made{:})};
  end
end
