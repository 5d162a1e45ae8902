function h = compat_make_lines(parent, series, pairs)
  % Make the lines for what compat_plot_series gives, with the properties in pairs, in an axes or a group.
  % They join it all at once, since Nelson lays out the axes again for each.
  ax = parent;
  if ~isgraphics(ax, 'axes')
    ax = ancestor(parent, 'axes');
  end
  [defaults, early] = compat_line_options(compat_defaults(ax, 'line'));
  [given, later] = compat_line_options(pairs);
  order = get(ax, 'ColorOrder', 'native');
  styles = {'-'};
  state = compat_state(ax);
  if isfield(state, 'added') && isfield(state.added, 'LineStyleOrder')
    styles = state.added.LineStyleOrder;
  end
  colours = size(order, 1);
  next = get(ax, 'ColorOrderIndex', 'native') - 1 + colours * (get(ax, 'LineStyleOrderIndex', 'native') - 1);
  names = {'XData', 'YData', 'ZData'};
  modes = {'manual', 'auto'};
  made = {};
  for g = 1:size(series, 1)
    data = series{g, 1};
    spec = series{g, 2};
    shape = series{g, 3};
    for k = 1:numel(data)
      data{k} = compat_series_columns(compat_axis_values(ax, names{k}(1), data{k}), shape);
      compat_guard_flat(ax, names{k}(1), data{k});
    end
    if isfield(spec, 'Marker') && ~isfield(spec, 'LineStyle')
      spec.LineStyle = 'none';
    end
    for j = 1:shape(2)
      if j == 1 || numel(styles) > 1
        ordered = struct();
        if ~isfield(spec, 'LineStyle') && ~strcmp(styles{mod(floor(next / colours), numel(styles)) + 1}, '-')
          [~, ordered] = compat_line_spec(styles{mod(floor(next / colours), numel(styles)) + 1});
        end
        [style, chosen] = compat_line_style({defaults, ordered, spec, given});
      end
      if ~chosen
        style.Color = order(mod(next, colours) + 1, :);
        next = next + 1;
      end
      [marks, extra] = compat_marker_pairs(style.added, style.Color);
      own = struct('added', style.added);
      if extra
        own.finish = 'compat_draw_markers';
        own.remove = 'compat_remove_markers';
      end
      points = {};
      for k = 1:numel(data)
        if size(data{k}, 2) > 1
          points = [points, {names{k}, data{k}(:, j)}];
        else
          points = [points, {names{k}, data{k}}];
        end
      end
      made{end + 1} = __line__('native', 'AutoParent', 'off', points{:}, 'XDataMode', modes{1 + shape(4)}, ...
        'Color', style.Color, style.pairs{:}, marks{:}, 'UserData', struct('compat_state', own, 'user', {[]}));
    end
  end
  if isempty(made)
    h = gobjects(0, 1);
    return
  end
  h = vertcat(made{:});
  set(h, 'native', 'Parent', parent);
  set(ax, 'native', 'ColorOrderIndex', mod(next, colours) + 1, ...
    'LineStyleOrderIndex', mod(floor(next / colours), numel(styles)) + 1);
  compat_constructed(h, [early, later], parent);
end
