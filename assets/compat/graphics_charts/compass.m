function varargout = compass(varargin)
  % Arrows from the origin, on a polar grid.
  % compass(u, v), compass(z) for complex values, c = compass(ax, ..., lineSpec, name, value)
  % Example:
  %   compass([1 -2 0.5], [2 1 -1.5], 'r');
  [call, u, v] = compat_arrow_call('compass', varargin);
  ax = compat_polar_axes(call.ax, true);
  handles = compat_arrow_lines(ax, call, zeros(size(u)), u, v);
  compat_draw_polar(ax);
  varargout = compat_chart_outputs(nargout, handles);
end
