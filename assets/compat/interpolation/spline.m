function result = spline(x, y, varargin)
  % Interpolate with a cubic spline.
  % yq = spline(x, y, xq), pp = spline(x, y). The last dimension of y runs along x.
  % The ends are not-a-knot. If y has two more values than x, the first and the last are the slopes at the ends.
  % Example:
  %   yq = spline(0:4, [0, 1, 8, 27, 64], 2.5);
  result = compat_cubic('spline', x, y, varargin);
end
