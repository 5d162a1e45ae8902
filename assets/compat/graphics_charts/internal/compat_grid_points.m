function [x, y] = compat_grid_points(caller, x, y, Z)
  % An x and a y for each element of Z, as rows. They may come as the vectors of a grid.
  if numel(x) ~= numel(Z) || numel(y) ~= numel(Z)
    if ~(isvector(x) && isvector(y) && numel(x) == size(Z, 2) && numel(y) == size(Z, 1))
      compat_chart_error(caller, 'x and y must have the size of the data, or be the vectors of their grid.');
    end
    [x, y] = meshgrid(x, y);
  end
  x = x(:)';
  y = y(:)';
end
