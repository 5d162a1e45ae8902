function varargout = rectangle(varargin)
  % Rectangle, with corners that may be rounded up to an ellipse. It leaves what is drawn in place.
  % rectangle('Position', [x y width height])
  % r = rectangle(ax, ..., name, value) takes Curvature (one share of the shorter side, or one for each side),
  % FaceColor, FaceAlpha, EdgeColor, LineStyle and LineWidth.
  % Example:
  %   rectangle('Position', [1 1 4 2], 'Curvature', 0.4, 'FaceColor', [0.8 0.9 1]);
  call = compat_chart_call('rectangle', varargin, compat_fill_defaults('Position', [0, 0, 1, 1], ...
    'Curvature', [0, 0], 'FaceColor', 'none'), {});
  compat_chart_count(call, 0, 'pairs such as ''Position'', [x y width height]');
  call.ax = compat_overlay_axes(call.ax);
  varargout = compat_chart_done(call, {compat_add_chart(call, 'rectangle', call.values)}, nargout);
end
