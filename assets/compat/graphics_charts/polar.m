function varargout = polar(varargin)
  % Line on a polar grid, with angles in radians. What is added later takes x and y; see polarplot for polar axes.
  % polar(theta, r), h = polar(ax, theta, r, lineSpec)
  % Example:
  %   theta = 0:0.05:2 * pi;
  %   polar(theta, 1 + cos(theta), '--r');
  call = compat_chart_call('polar', varargin, compat_line_defaults(), {});
  compat_chart_count(call, 1:2, 'the angles and the radii');
  data = [{[]}, call.data];
  [theta, r] = compat_series('polar', double(data{end - 1}), double(data{end}));
  ax = compat_polar_axes(call.ax, true);
  handles = cell(size(r, 2), 1);
  for k = 1:size(r, 2)
    p = compat_markers_alone(call);
    if isempty(p.Color)
      p.Color = compat_next_color(ax);
    end
    pairs = [fieldnames(p), struct2cell(p)]';
    handles{k} = line('Parent', ax, 'XData', real(r(:, k) .* cos(theta(:, k))), ...
      'YData', real(r(:, k) .* sin(theta(:, k))), pairs{:}, call.more{:});
  end
  if strcmp(get(ax, 'Type'), 'polaraxes')
    compat_draw_polar(ax);
  end
  varargout = compat_chart_outputs(nargout, vertcat(handles{:}));
end
