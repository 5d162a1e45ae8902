function varargout = view(varargin)
  % Choose or read the direction from which an axes is seen.
  % view(az, el), view([az el]), view([x y z]), view(2) or view(3), each with one or more axes first
  % [az, el] = view reads it.
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   view(30, 20);
  [ax, args] = compat_target(varargin);
  if ~isempty(args)
    numbers = [args{:}];
    if isequal(numbers, 2)
      numbers = [0 90];
    elseif isequal(numbers, 3)
      numbers = [-37.5 30];
    elseif isnumeric(numbers) && numel(numbers) == 3
      numbers = 180 / pi * [atan2(numbers(1), 0 - numbers(2)), atan2(numbers(3), hypot(numbers(1), numbers(2)))];
    elseif ~isnumeric(numbers) || numel(numbers) ~= 2
      error('graphics:value', 'view: give an azimuth and an elevation, a vector [x y z], 2 or 3.');
    end
    set(ax, 'View', numbers);
  end
  varargout = {};
  if nargout > 0
    varargout = num2cell(get(ax(1), 'View'));
  end
end
