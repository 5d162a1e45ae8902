function varargout = stem(varargin)
  % Stem chart: a line from the base to a marker for each value.
  % stem(y), stem(x, y) and stem(table, xName, yName) draw a series for each column.
  % stem(..., 'filled'), stem(..., lineSpec)
  % h = stem(ax, ..., name, value)
  % Example:
  %   stem(0:10, 0.8 .^ (0:10), 'filled', 'r');
  call = compat_stem_call('stem', varargin);
  compat_chart_count(call, 1:2, 'y, or x and y');
  call.ax = compat_chart_axes(call.ax, 'on');
  varargout = compat_chart_done(call, compat_add_series(call, 'stem', call.values), nargout);
end
