function [q, bound, evaluations] = compat_integral(caller, fun, a, b, settings)
  % Integrate a function of one variable. settings is as for compat_quadrature, with Waypoints and ArrayValued.
  if ~isfloat(a) || ~isfloat(b) || ~isscalar(a) || ~isscalar(b)
    error([caller, ':limits'], [caller, ': each limit must be one double or single number.']);
  end
  waypoints = reshape(double(settings.Waypoints), 1, []);
  path = [double(a), waypoints, double(b)];
  if ~all(isfinite(waypoints)) || ~isreal(path) && any(isinf(path))
    error([caller, ':limits'], [caller, ': waypoints must be finite, and so must the limits of a complex path.']);
  elseif isreal(path)
    waypoints = sort(waypoints(waypoints > min(a, b) & waypoints < max(a, b)));
    if a > b
      waypoints = waypoints(end:-1:1);
    end
    path = [double(a), reshape(waypoints, 1, []), double(b)];
  end
  if a == b && isinf(a)
    path = [0, 0];
  end
  shape = [1, 1];
  if settings.ArrayValued
    % The shape is learnt away from the limits, where the function may be singular.
    inside = path(1:2);
    endless = isinf(inside);
    inside(endless) = sum(inside(~endless)) + sign(inside(endless));
    inside = inside * [0.4; 0.6];
    sample = fun(inside);
    shape = size(sample);
    integrand = @(abscissas, owners, shares) compat_integrand_arrays(caller, fun, abscissas, prod(shape));
  else
    integrand = @(abscissas, owners, shares) compat_integrand(caller, fun, {abscissas});
  end
  [q, bound, evaluations, trouble] = compat_quadrature(integrand, path, settings);
  compat_integral_warn(caller, trouble, bound);
  q = reshape(q, shape);
  if isa(a, 'single') || isa(b, 'single')
    q = single(q);
  end
end
