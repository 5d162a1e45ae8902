function [q, evaluations] = compat_quad(caller, fun, a, b, args)
  % Integrate for the older functions, whose args are an absolute tolerance, a trace flag and parameters of fun.
  args(end + 1:2) = {[]};
  tolerance = [args{1}, 1e-6];
  if ~isnumeric(args{1}) || numel(args{1}) > 1
    error([caller, ':tolerance'], [caller, ': the tolerance must be one number. For named options use integral.']);
  end
  if any(args{2})
    compat_notice([caller, ' prints no trace.']);
  end
  settings = struct('AbsTol', tolerance(1), 'RelTol', 0, 'MaxIntervalCount', 16384, 'panels', 2, 'Waypoints', [], ...
    'ArrayValued', false);
  [q, ~, evaluations] = compat_integral(caller, compat_callable(caller, fun, args(3:end)), a, b, settings);
end
