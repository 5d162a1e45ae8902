function varargout = camlight(varargin)
  % Add a light, or move one, to a place that is measured from the viewer.
  % camlight, camlight('right' | 'left' | 'headlight'), camlight(az, el), camlight(ax, ...), camlight(h, ...)
  % Example:
  %   surf(peaks(10));
  %   camlight('headlight');
  args = varargin;
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    target = args{1};
    args = args(2:end);
  else
    target = gca();
  end
  args = args(~strcmpi(args, 'local') & ~strcmpi(args, 'infinite'));
  places = {'right', [30 30]; 'left', [-30 30]; 'headlight', [0 0]};
  if isempty(args)
    turn = places{1, 2};
  elseif numel(args) == 2 && isnumeric(args{1}) && isnumeric(args{2})
    turn = [args{:}];
  elseif numel(args) == 1 && ~isnumeric(args{1}) && any(strncmpi(places(:, 1), char(args{1}), 4))
    turn = places{strncmpi(places(:, 1), char(args{1}), 4), 2};
  else
    error('graphics:light', 'camlight takes ''right'', ''left'', ''headlight'', or an azimuth and an elevation.');
  end
  h = target;
  if isgraphics(target, 'axes')
    h = light(target);
  end
  angles = get(compat_field_axes(target), 'View', 'native');
  toward = [sind(angles(1)) * cosd(angles(2)), -cosd(angles(1)) * cosd(angles(2)), sind(angles(2))];
  right = [cosd(angles(1)), sind(angles(1)), 0];
  set(h, 'Style', 'infinite', 'Position', ...
    cosd(turn(2)) * (cosd(turn(1)) * toward + sind(turn(1)) * right) + sind(turn(2)) * cross(toward, right));
  if nargout > 0
    varargout = {h};
  end
end
