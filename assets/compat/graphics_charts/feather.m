function varargout = feather(varargin)
  % Arrows from evenly spaced points on the x axis.
  % feather(u, v), feather(z) for complex values, f = feather(ax, ..., lineSpec, name, value)
  % Example:
  %   feather(cos(0:0.4:3), sin(0:0.4:3));
  [call, u, v] = compat_arrow_call('feather', varargin);
  ax = compat_chart_axes(call.ax, 'on');
  handles = compat_arrow_lines(ax, call, 1:numel(u), u, v);
  base = line('Parent', ax, 'XData', [1, numel(u)], 'YData', [0, 0], 'Color', compat_next_color(ax));
  varargout = compat_chart_outputs(nargout, [handles; base]);
end
