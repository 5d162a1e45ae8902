function q = integral(fun, a, b, varargin)
  % Integrate a function of one variable numerically.
  % q = integral(f, a, b), integral(f, a, b, 'Name', value, ...)
  %   AbsTol (1e-10), RelTol (1e-6)
  %   ArrayValued   true if f takes one number and returns an array; otherwise f must work on each element of a row
  %   Waypoints     points at which f has a jump, a peak or a singularity, or the corners of a complex path
  % The limits may be infinite or complex, and f may be singular at them. It warns if the tolerance is not met.
  % A peak far narrower than the interval can be missed: give its place as a waypoint.
  % Method: adaptive 15-point Gauss-Kronrod quadrature, after a change of variable.
  % Example:
  %   q = integral(@(s) exp(-s .^ 2), -Inf, Inf);
  settings = compat_integral_settings('integral', struct('ArrayValued', false, 'Waypoints', []), varargin);
  settings.ArrayValued = compat_is_on(settings.ArrayValued);
  settings.MaxIntervalCount = 16384;
  settings.panels = 3;
  q = compat_integral('integral', compat_callable('integral', fun, {}), a, b, settings);
end
