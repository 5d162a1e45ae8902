function result = makima(x, y, varargin)
  % Interpolate with modified Akima cubics, which undulate less than a spline.
  % yq = makima(x, y, xq), pp = makima(x, y). The last dimension of y runs along x.
  % Example:
  %   yq = makima(-2:2, [-1, -1, 0, 1, 1], 0.5);
  result = compat_cubic('makima', x, y, varargin);
end
