function compat_finish_colorbar(bar)
  % Draw the strip and the ticks of a colour bar for the present colour scale of its axes.
  % The bar's own axes runs from 0 to 1, so that neither a logarithmic nor a reversed scale is left to Nelson.
  state = compat_state(bar);
  if ~isgraphics(state.peer, 'axes')
    delete(bar);
    return
  end
  scale = compat_color_scale(state.peer);
  p = state.properties;
  if strcmp(p.LimitsMode, 'auto')
    p.Limits = scale.limits;
  end
  room = compat_axes_pixels(state.peer) ./ [42 28];
  p = compat_colorbar_ticks(p, scale.log, min(max(floor(room(1 + state.upright)), 3), 10));
  drawn = compat_fingerprint({scale, p.Limits, p.Ticks, p.TickLabels, p.Direction, p.Location, p.AxisLocation, ...
    p.Visible, p.TickLabelInterpreter, p.TickDirection, state.upright});
  strip = get(bar, 'Children', 'native');
  if isfield(state, 'drawn') && isequal(state.drawn, drawn) && ~isempty(strip)
    return
  end
  delete(strip);
  along = 'XY';
  if state.upright
    along = 'YX';
  end
  count = 256;
  middles = ((1:count)' - 0.5) / count;
  if scale.log && p.Limits(1) > 0
    values = p.Limits(1) * (p.Limits(2) / p.Limits(1)) .^ middles;
    places = log(max(p.Ticks, realmin()) / p.Limits(1)) / log(p.Limits(2) / p.Limits(1));
  else
    values = p.Limits(1) + (p.Limits(2) - p.Limits(1)) * middles;
    places = (p.Ticks - p.Limits(1)) / (p.Limits(2) - p.Limits(1));
  end
  if strcmp(p.Direction, 'reverse')
    values = values(end:-1:1);
    places = 1 - places;
  end
  labels = repmat({''}, numel(places), 1);
  if ~isempty(p.TickLabels)
    labels = p.TickLabels(mod(0:numel(places) - 1, numel(p.TickLabels)) + 1);
  end
  [places, order] = sort(places);
  shown = places > -1e-9 & places < 1 + 1e-9 & strcmp(p.Visible, 'on');
  labels = labels(order(shown));
  far = any(strcmp(p.Location, {'eastoutside', 'northoutside', 'west', 'south'})) ...
    || (strcmp(p.Location, 'manual') && state.upright);
  far = far ~= (strcmp(p.AxisLocation, 'in') && endsWith(p.Location, 'outside'));
  % Nelson leaves no gap between a narrow axes and its labels. A space makes one on the right, and ticks on the left.
  for k = 1:numel(labels)
    label = compat_plain_text(labels{k}, p.TickLabelInterpreter);
    labels{k} = [blanks(double(far && state.upright)), label];
  end
  direction = 'in';
  if ~strcmp(p.TickDirection, 'in') || (state.upright && ~far)
    direction = 'out';
  end
  sides = {'bottom', 'left'; 'top', 'right'};
  set(bar, 'native', 'XLim', [0 1], 'YLim', [0 1], [along(1), 'Tick'], places(shown), [along(2), 'Tick'], [], ...
    [along(1), 'TickLabel'], labels, [along(2), 'TickLabel'], {}, 'TickLabelInterpreter', 'none', ...
    'TickDir', direction, 'TickDirMode', 'manual', ...
    'XAxisLocation', sides{1 + (far && ~state.upright), 1}, 'YAxisLocation', sides{1 + (far && state.upright), 2});
  layer = compat_layer([], [], zeros(count, 4));
  layer.(along(1)) = repmat(middles, 1, 4) + repmat([-1 -1 1 1] / (2 * count), count, 1);
  layer.(along(2)) = repmat([0 1 1 0], count, 1);
  layer.face = compat_map_colors(scale, values);
  canvas = __hggroup__('native', 'Parent', bar, 'AutoParent', 'off');
  compat_state(canvas, struct('decoration', true));
  set(bar, 'native', 'Children', canvas);
  if strcmp(p.Visible, 'on')
    compat_paint_faces(canvas, layer, (1:count)', 1);
  end
  label = compat_label(bar, [along(1), 'Label']);
  if ~isempty(p.Label) && isgraphics(p.Label) && ~(p.Label == label)
    set(label, 'String', get(p.Label, 'String'));
    set(p.Label, 'String', '');
  end
  p.Label = label;
  [p.XTick, p.YTick, p.XTickLabel, p.YTickLabel] = deal(p.Ticks, p.Ticks, p.TickLabels, p.TickLabels);
  [p.XLim, p.YLim] = deal(p.Limits, p.Limits);
  state = compat_state(bar);
  state.properties = p;
  state.drawn = drawn;
  compat_state(bar, state);
end
