function out = compat_bars3(caller, args, wanted)
  % The work of bar3 and bar3h.
  call = compat_chart_call(caller, args, compat_fill_defaults('FaceColor', 'flat', 'CData', 1, 'XData', [], ...
    'YData', [], 'ZData', []), {'detached', 'grouped', 'stacked'});
  compat_chart_count(call, 1:3, 'Z, or y and Z, and at most a width');
  data = call.data;
  width = 0.8;
  if numel(data) == 3 || numel(data) == 2 && isscalar(data{2}) && ~isscalar(data{1})
    width = data{end};
    data(end) = [];
  end
  lying = strcmp(caller, 'bar3h');
  [across, along] = deal(char('Y' + lying), char('Z' - lying));
  call.ax = compat_chart_axes(call.ax, 'off');
  data = [{[]}, data];
  [Y, Z] = compat_series(caller, compat_chart_numbers(call.ax, across, data{end - 1}), double(data{end}));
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
    p.([across, 'Data']) = Y(:, k)' + call.flags.grouped * (k - (count + 1) / 2) * slot;
    p.([along, 'Data']) = Z(:, k)';
    p.CData = k;
    handles{k} = compat_add_chart(call, 'bar3', p, struct('sides', width * [depth, slot], 'lying', lying, ...
      'below', call.flags.stacked * compat_stack_below(Z(:, 1:k))));
  end
  if ~strcmp(get(call.ax, 'NextPlot', 'native'), 'add')
    set(call.ax, 'YDir', 'reverse');
    if count <= 15
      set(call.ax, 'XTick', 1:double(detached) * count);
    end
    if size(Y, 1) <= 15
      set(call.ax, [across, 'Tick'], unique(Y(:))');
    end
  end
  out = compat_chart_done(call, handles, wanted, 3);
end
