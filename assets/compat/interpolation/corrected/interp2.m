function vq = interp2(varargin)
  % Interpolate data on a two-dimensional grid in meshgrid form.
  % Vq = interp2(X, Y, V, Xq, Yq), interp2(V, Xq, Yq), interp2(V, k), interp2(V)
  % Vq = interp2(..., method), interp2(..., method, value) with the value for points outside the grid
  % method: 'linear' (default), 'nearest', 'cubic', 'spline' or 'makima'. The last two extrapolate; the others give
  % NaN. A row and a column as Xq and Yq stand for a grid. 'makima' takes its slopes one dimension at a time.
  % Example:
  %   Vq = interp2(1:4, 1:4, magic(4), 2.5, 1.5, 'spline');
  vq = compat_interp_grid('interp2', varargin, [2, 1]);
end
