function out = compat_quiver(caller, args, wanted, dimensions)
  % The work of quiver and quiver3.
  call = compat_chart_call(caller, args, compat_line_defaults('XData', [], 'YData', [], 'ZData', [], 'UData', [], ...
    'VData', [], 'WData', [], 'AutoScale', 'on', 'AutoScaleFactor', 0.9, 'ScaleFactor', 1, 'ShowArrowHead', 'on', ...
    'MaxHeadSize', 0.2, 'Alignment', 'tail'), {'filled', 'off'});
  compat_chart_count(call, 2 * dimensions + (-2:1), 'the components, with or without the positions and a scale');
  p = call.values;
  data = call.data;
  if mod(numel(data), 2) == 1
    if ~isscalar(data{end})
      compat_chart_error(caller, 'the scale must be one number.');
    end
    p.AutoScaleFactor = data{end};
    data(end) = [];
  end
  if call.flags.off || p.AutoScaleFactor == 0
    p.AutoScale = 'off';
  end
  if call.flags.filled
    p.MarkerFaceColor = 'auto';
  end
  if isfield(call.style, 'Marker') && ~isfield(call.given, 'ShowArrowHead')
    p.ShowArrowHead = 'off';
  end
  boxes = {'on', 'off'};
  call.ax = compat_chart_axes(call.ax, boxes{dimensions - 1});
  if numel(data) < 2 * dimensions
    data = [{1:size(data{end}, 2), 1:size(data{end}, 1)}, data];
  end
  [x, y] = compat_grid_points(caller, compat_chart_numbers(call.ax, 'X', data{1}), ...
    compat_chart_numbers(call.ax, 'Y', data{2}), data{end});
  p.XData = x;
  p.YData = y;
  names = {'ZData', 'UData', 'VData', 'WData'};
  for k = 3:numel(data)
    if numel(data{k}) ~= numel(x)
      compat_chart_error(caller, 'the components must have the same size.');
    end
    p.(names{k + 1 - dimensions}) = real(full(double(data{k})));
  end
  out = compat_chart_done(call, {compat_add_chart(call, 'quiver', p)}, wanted, dimensions);
end
