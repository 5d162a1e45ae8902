function varargout = quadgk(fun, a, b, varargin)
  % Integrate a function of one variable, and estimate the error.
  % [q, errbnd] = quadgk(f, a, b), quadgk(f, a, b, 'Name', value, ...)
  % The options are AbsTol (1e-10), RelTol (1e-6), Waypoints and MaxIntervalCount (650). See integral.
  % Example:
  %   [q, bound] = quadgk(@log, 0, 1);
  settings = compat_integral_settings('quadgk', struct('MaxIntervalCount', 650, 'Waypoints', []), varargin);
  settings.ArrayValued = false;
  legs = 1 + max(numel(settings.Waypoints), all(isinf([a(:); b(:)])));
  settings.panels = max(2, ceil(10 / legs));
  [q, bound] = compat_integral('quadgk', compat_callable('quadgk', fun, {}), a, b, settings);
  varargout = {q, bound};
end
