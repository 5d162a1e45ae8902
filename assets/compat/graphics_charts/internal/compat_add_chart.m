function h = compat_add_chart(call, kind, values, extra)
  % Add a series to call.ax. compat_chart_parts turns its properties into parts; extra joins its state.
  % A colour that is still empty becomes the next one of the axes.
  ax = call.ax;
  values.SeriesIndex = get(ax, 'ColorOrderIndex', 'native');
  order = get(ax, 'ColorOrder', 'native');
  color = order(mod(values.SeriesIndex - 1, size(order, 1)) + 1, :);
  takesTurn = strcmp(kind, 'histogram') || strcmp(kind, 'categoricalhistogram');
  for name = {'Color', 'FaceColor', 'CData', 'BoxFaceColor'}
    if isfield(values, name{1}) && isempty(values.(name{1}))
      values.(name{1}) = color;
      takesTurn = true;
    end
  end
  if takesTurn
    compat_next_color(ax);
  end
  h = compat_chart(ax, kind, values, 'compat_draw_chart');
  state = compat_merged(compat_state(h), struct('color', color, 'automatic', takesTurn, ...
    'finish', 'compat_finish_chart', 'stage', 4));
  if nargin > 3
    state = compat_merged(state, extra);
  end
  compat_state(h, state);
  try
    compat_draw_chart(h);
    if ~isempty(call.more)
      set(h, call.more{:});
    end
  catch failure
    delete(h);
    rethrow(failure);
  end
end
