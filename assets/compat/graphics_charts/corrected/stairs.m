function varargout = stairs(varargin)
  % Stairstep chart.
  % stairs(y), stairs(x, y) and stairs(table, xName, yName) draw a series for each column.
  % h = stairs(ax, ..., lineSpec, name, value)
  % [xb, yb] = stairs(...) draws nothing, and gives the corners for plot(xb, yb).
  % Example:
  %   stairs(0:5, [1 3 2 5 4 4], 'r-o', 'LineWidth', 2);
  call = compat_chart_call('stairs', varargin, compat_line_defaults('XData', [], 'YData', []), {});
  compat_chart_count(call, 1:2, 'y, or x and y');
  if nargout == 2
    data = [{[]}, call.data];
    [X, Y] = compat_series('stairs', data{end - 1}, data{end});
    rows = 1:2 * size(X, 1) - 1;
    varargout = {X(floor(rows / 2) + 1, :), Y(ceil(rows / 2), :)};
    return
  end
  call.ax = compat_chart_axes(call.ax, 'on');
  varargout = compat_chart_done(call, compat_add_series(call, 'stair', call.values), nargout);
end
