function varargout = area(varargin)
  % Filled area under a curve. The columns of a matrix are stacked.
  % area(y), area(x, y), area(..., baseValue)
  % a = area(ax, ..., name, value) gives a handle for each series.
  % Example:
  %   area(1:4, [1 5 3; 3 2 7; 1 5 3; 2 6 1], 'FaceAlpha', 0.7);
  call = compat_chart_call('area', varargin, compat_fill_defaults('XData', [], 'YData', [], 'BaseValue', 0, ...
    'ShowBaseLine', 'on', 'BaseLine', compat_base_line()), {});
  compat_chart_count(call, 1:3, 'y, or x and y, and at most a base value');
  data = call.data;
  p = call.values;
  if numel(data) == 3 || numel(data) == 2 && isscalar(data{2}) && ~isscalar(data{1})
    p.BaseValue = data{end};
    data(end) = [];
  end
  if isfield(call.style, 'Color')
    p.FaceColor = call.style.Color;
  end
  call.ax = compat_chart_axes(call.ax, 'on');
  [X, Y] = compat_chart_series(call, data);
  handles = cell(1, size(Y, 2));
  for k = 1:size(Y, 2)
    p.XData = X(:, k)';
    p.YData = Y(:, k)';
    handles{k} = compat_add_chart(call, 'area', p, struct('draw', 'compat_draw_stack', 'place', [k, size(Y, 2)], ...
      'below', compat_stack_below(Y(:, 1:k), true)));
  end
  compat_join_stack(handles);
  varargout = compat_chart_done(call, handles, nargout);
end
