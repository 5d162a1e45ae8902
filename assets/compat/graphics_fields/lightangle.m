function varargout = lightangle(varargin)
  % Add a light, or move one, to an azimuth and an elevation in degrees, as view counts them.
  % lightangle(az, el), lightangle(ax, az, el), lightangle(h, az, el), h = lightangle(...), [az, el] = lightangle(h)
  % Example:
  %   surf(peaks(10));
  %   lightangle(-45, 30);
  if nargin == 1 && isa(varargin{1}, 'graphics_object')
    ray = get(varargin{1}, 'Position');
    varargout = {atan2(ray(1), -ray(2)) * 180 / pi, atan2(ray(3), hypot(ray(1), ray(2))) * 180 / pi};
    return
  elseif nargin < 2 || nargin > 3 || ~isnumeric(varargin{end - 1}) || ~isnumeric(varargin{end})
    error('graphics:light', 'lightangle takes an azimuth and an elevation, after an axes or a light if any.');
  end
  [az, el] = varargin{end - 1:end};
  if nargin == 3 && strcmp(get(varargin{1}, 'Type'), 'light')
    h = varargin{1};
  else
    h = light(varargin{1:end - 2});
  end
  set(h, 'Position', [sind(az) * cosd(el), -cosd(az) * cosd(el), sind(el)], 'Style', 'infinite');
  if nargout > 0
    varargout = {h};
  end
end
