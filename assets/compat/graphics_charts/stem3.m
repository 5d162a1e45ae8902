function varargout = stem3(varargin)
  % Stem chart in three dimensions.
  % stem3(Z) puts the stems on the grid of columns and rows; stem3(X, Y, Z) puts them at X and Y.
  % h = stem3(ax, ..., 'filled', lineSpec, name, value)
  % Example:
  %   t = linspace(0, 2 * pi, 30);
  %   stem3(cos(t), sin(t), t, 'filled');
  call = compat_stem_call('stem3', varargin);
  compat_chart_count(call, [1, 3], 'Z, or X, Y and Z');
  call.ax = compat_chart_axes(call.ax, 'off');
  p = call.values;
  Z = compat_chart_numbers(call.ax, 'Z', call.data{end});
  x = 1:size(Z, 2);
  y = 1:size(Z, 1);
  if numel(call.data) == 3
    x = compat_chart_numbers(call.ax, 'X', call.data{1});
    y = compat_chart_numbers(call.ax, 'Y', call.data{2});
  end
  [p.XData, p.YData] = compat_grid_points('stem3', x, y, Z);
  p.ZData = Z(:)';
  varargout = compat_chart_done(call, {compat_add_chart(call, 'stem', p)}, nargout, 3);
end
