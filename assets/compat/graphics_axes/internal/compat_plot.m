function h = compat_plot(caller, args, dimensions, logs)
  % The work of plot and its kin. dimensions is 2 or 3, and logs has the letters of the axes that become logarithmic.
  [ax, args] = compat_axes_argument(args);
  names = {};
  if ~isempty(args) && (isa(args{1}, 'table') || isa(args{1}, 'timetable'))
    [groups, pairs, names] = compat_table_groups(caller, args, dimensions);
  else
    [groups, pairs] = compat_plot_groups(caller, args, dimensions);
  end
  formats = struct('datetime', [], 'duration', []);
  if numel(pairs) > 1
    [pairs, formats.datetime] = compat_take_pair(pairs, 'DatetimeTickFormat');
    [pairs, formats.duration] = compat_take_pair(pairs, 'DurationTickFormat');
  end
  series = compat_plot_series(caller, groups, dimensions);
  ax = compat_new_plot(ax);
  h = compat_make_lines(ax, series, pairs);
  if isgraphics(ax, 'axes') && ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    if dimensions == 3
      set(ax, 'native', 'View', [-37.5 30]);
    else
      set(ax, 'native', 'Box', 'on');
    end
    state = compat_state(ax);
    for letter = logs
      if letter == 'X' && isfield(state, 'left')
        set(state.left, 'native', 'XScale', 'log');
      else
        set(ax, 'native', [letter, 'Scale'], 'log');
      end
    end
  end
  for k = 1:dimensions * ~(isempty(formats.datetime) && isempty(formats.duration))
    kind = class(series{1, 1}{k});
    if isfield(formats, kind) && ~isempty(formats.(kind))
      compat_tick_format(caller, char('X' + k - 1), {ax, formats.(kind)});
    end
  end
  labels = {'XLabel', 'YLabel', 'ZLabel'};
  for k = 1:numel(names)
    if isscalar(names{k})
      set(get(ax, labels{k}), 'String', strrep(names{k}{1}, '_', '\_'));
    end
  end
end
