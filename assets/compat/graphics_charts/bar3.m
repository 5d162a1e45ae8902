function varargout = bar3(varargin)
  % Bar chart in three dimensions, with a series along y for each column.
  % bar3(Z), bar3(y, Z), bar3(..., width), bar3(..., colour)
  % bar3(..., style) takes 'detached', 'grouped' or 'stacked'.
  % b = bar3(ax, ..., name, value) gives a handle for each series.
  % Example:
  %   bar3(magic(4), 0.6);
  call = compat_chart_call('bar3', varargin, compat_fill_defaults('FaceColor', 'flat', 'CData', 1, 'XData', [], ...
    'YData', [], 'ZData', []), {'detached', 'grouped', 'stacked'});
  compat_chart_count(call, 1:3, 'Z, or y and Z, and at most a width');
  data = call.data;
  width = 0.8;
  if numel(data) == 3 || numel(data) == 2 && isscalar(data{2}) && ~isscalar(data{1})
    width = data{end};
    data(end) = [];
  end
  call.ax = compat_chart_axes(call.ax, 'off');
  data = [{[]}, data];
  [Y, Z] = compat_series('bar3', compat_chart_numbers(call.ax, 'Y', data{end - 1}), double(data{end}));
  p = call.values;
  if isfield(call.style, 'Color')
    p.FaceColor = call.style.Color;
  end
  count = size(Z, 2);
  spacing = [min(diff(unique(Y(:)))), 1];
  slot = spacing(1) * (1 + call.flags.grouped * (0.8 / count - 1));
  detached = ~call.flags.grouped && ~call.flags.stacked;
  % A single row of bars would otherwise be stretched across the whole x axis.
  depth = 1;
  if ~detached || count == 1
    depth = slot / spacing(1) / size(Z, 1);
  end
  handles = cell(1, count);
  for k = 1:count
    p.XData = repmat(1 + detached * (k - 1), 1, size(Z, 1));
    p.YData = Y(:, k)' + call.flags.grouped * (k - (count + 1) / 2) * slot;
    p.ZData = Z(:, k)';
    p.CData = k;
    handles{k} = compat_add_chart(call, 'bar3', p, struct('sides', width * [depth, slot], ...
      'below', call.flags.stacked * compat_stack_below(Z(:, 1:k))));
  end
  if ~strcmp(get(call.ax, 'NextPlot', 'native'), 'add')
    set(call.ax, 'YDir', 'reverse');
    if count <= 15
      set(call.ax, 'XTick', 1:double(detached) * count);
    end
    if size(Y, 1) <= 15
      set(call.ax, 'YTick', unique(Y(:))');
    end
  end
  varargout = compat_chart_done(call, handles, nargout, 3);
end
