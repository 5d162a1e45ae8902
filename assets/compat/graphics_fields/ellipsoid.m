function varargout = ellipsoid(varargin)
  % Find or draw the surface of an ellipsoid.
  % [X, Y, Z] = ellipsoid(xc, yc, zc, xr, yr, zr), or with n faces each way, 20 unless given. With no output it draws.
  % Example:
  %   [X, Y, Z] = ellipsoid(0, 0, 0, 1, 2, 3, 8);
  [ax, args] = compat_axes_argument(varargin);
  if ~any(numel(args) == [6 7])
    error('graphics:data', 'ellipsoid takes the three coordinates of the centre, the three semi-axes, and n if any.');
  end
  [X, Y, Z] = sphere(args{7:end});
  varargout = {args{1} + args{4} * X, args{2} + args{5} * Y, args{3} + args{6} * Z};
  if nargout == 0
    surf(compat_new_plot(ax), varargout{:});
    varargout = {};
  end
end
