function datetick(varargin)
  % Label an axis of serial date numbers with dates.
  % datetick(axis) or datetick(axis, format), for 'x', 'y' or 'z' and a format of datestr's, with an axes first
  % 'keeplimits' and 'keepticks' may follow.
  % Example:
  %   plot(datenum(2024, 1:12, 1), 1:12);
  %   datetick('x', 'mmm');
  [ax, args] = compat_target(varargin);
  letter = 'X';
  format = [];
  keep = {};
  for k = 1:numel(args)
    value = args{k};
    if ~isnumeric(value)
      value = char(value);
    end
    if k == 1 && any(strcmpi(value, {'x', 'y', 'z'}))
      letter = upper(value);
    elseif any(strcmpi(value, {'keeplimits', 'keepticks'}))
      keep{end + 1} = lower(value);
    else
      format = value;
    end
  end
  name = [letter, 'Lim'];
  if isempty(keep)
    set(ax, [letter, 'LimitMethod'], 'tight', [name, 'Mode'], 'auto');
  end
  limits = compat_axis_values(ax, letter, get(ax, name));
  if any(strcmp(keep, 'keepticks'))
    ticks = compat_axis_values(ax, letter, get(ax, [letter, 'Tick']));
  else
    room = compat_axes_pixels(ax);
    width = 60;
    if ischar(format)
      width = 8 * numel(format) + 12;
    end
    count = min(12, max(3, floor(room(1) / width)));
    span = limits;
    for count = count:-1:2
      [ticks, limits] = compat_date_ticks(span, count, isempty(keep));
      if isempty(format) || numel(ticks) < 2
        break
      end
      % Ticks that the format cannot tell apart are too close.
      labels = cellstr(datestr(ticks(:), format));
      if ~any(strcmp(labels(2:end), labels(1:end - 1)))
        break
      end
    end
  end
  if isempty(format)
    ruler = struct('kind', 'datetime');
    labels = compat_ruler_labels(ruler, ticks, false);
  else
    labels = cellstr(datestr(ticks(:), format));
  end
  set(ax, name, limits, [letter, 'Tick'], ticks, [letter, 'TickLabel'], labels);
end
