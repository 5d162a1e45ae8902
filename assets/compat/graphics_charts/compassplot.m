function varargout = compassplot(varargin)
  % Arrows from the origin of polar axes, with angles in radians.
  % compassplot(theta, r), compassplot(z) for complex values; the columns of matrices are series.
  % c = compassplot(pax, ..., lineSpec, name, value)
  % Example:
  %   compassplot([0.5 2 4], [1 2 1.5]);
  call = compat_chart_call('compassplot', varargin, compat_line_defaults('ThetaData', [], 'RData', []), {});
  compat_chart_count(call, 1:2, 'the angles and the radii, or complex values');
  data = call.data;
  if isscalar(data)
    data = {angle(data{1}), abs(data{1})};
  end
  [theta, r] = compat_series('compassplot', double(data{1}), double(data{2}));
  call.ax = compat_polar_axes(call.ax);
  p = call.values;
  handles = cell(1, size(r, 2));
  for k = 1:size(r, 2)
    p.ThetaData = theta(:, k)';
    p.RData = r(:, k)';
    handles{k} = compat_add_chart(call, 'compassplot', p);
  end
  varargout = compat_chart_done(call, handles, nargout);
end
