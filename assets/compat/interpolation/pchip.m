function result = pchip(x, y, varargin)
  % Interpolate with piecewise cubics that keep the shape of the data and do not overshoot.
  % yq = pchip(x, y, xq), pp = pchip(x, y). The last dimension of y runs along x.
  % Method: Hermite cubics with the slopes of Fritsch and Butland.
  % Example:
  %   yq = pchip(-2:2, [-1, -1, 0, 1, 1], 0.5);
  result = compat_cubic('pchip', x, y, varargin);
end
