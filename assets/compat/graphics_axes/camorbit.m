function camorbit(varargin)
  % Move the camera round an axes.
  % camorbit(across, up), in degrees, with an axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   camorbit(20, -10);
  [ax, args] = compat_target(varargin);
  if numel(args) ~= 2 || ~isnumeric([args{:}]) || numel([args{:}]) ~= 2
    error('graphics:value', 'camorbit: give the two angles only. It turns about the z axis.');
  end
  set(ax, 'View', get(ax, 'View') + [args{:}]);
end
