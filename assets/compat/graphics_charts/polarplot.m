function varargout = polarplot(varargin)
  % Line in polar coordinates, with angles in radians.
  % polarplot(theta, r), polarplot(theta1, r1, lineSpec1, theta2, r2, lineSpec2, ...)
  % polarplot(r) spreads the values round the circle, and polarplot(z) takes complex values.
  % p = polarplot(pax, ..., name, value) or polarplot(table, thetaName, rName)
  % Example:
  %   theta = linspace(0, 2 * pi, 200);
  %   polarplot(theta, abs(sin(2 * theta)), 'r', 'LineWidth', 2);
  defaults = compat_line_defaults('ThetaData', [], 'RData', []);
  call = compat_chart_call('polarplot', varargin, defaults, {}, true);
  compat_chart_count(call, 1:numel(varargin), 'the angles and the radii');
  call.ax = compat_polar_axes(call.ax);
  data = call.data;
  handles = {};
  while ~isempty(data)
    count = 1 + (numel(data) > 1 && isnumeric(data{2}));
    if ~isnumeric(data{1})
      compat_chart_error('polarplot', 'give the angles and the radii, then at most one line specification.');
    elseif count == 2
      [theta, r] = compat_series('polarplot', real(double(data{1})), real(double(data{2})));
    else
      [theta, r] = compat_series('polarplot', [], double(data{1}(:, :)));
      theta = 2 * pi * (theta - 1) / max(size(r, 1) - 1, 1);
      if ~isreal(r)
        theta = angle(r);
        r = abs(r);
      end
    end
    call.style = struct();
    if numel(data) > count && ~isnumeric(data{count + 1})
      count = count + 1;
      call.style = compat_chart_style('polarplot', char(data{count}));
    end
    data = data(count + 1:end);
    call.values = compat_merged(compat_merged(defaults, call.style), call.given);
    p = compat_markers_alone(call);
    for k = 1:size(r, 2)
      p.ThetaData = theta(:, k)';
      p.RData = r(:, k)';
      handles{end + 1} = compat_add_chart(call, 'line', p);
    end
  end
  varargout = compat_chart_done(call, handles, nargout);
end
