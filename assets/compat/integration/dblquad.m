function q = dblquad(fun, xmin, xmax, ymin, ymax, tolerance)
  % Integrate f(x, y) over a rectangle. It is the older form of integral2, in which y is a scalar at each call.
  % q = dblquad(f, xmin, xmax, ymin, ymax), dblquad(..., tol)
  % Example:
  %   q = dblquad(@(u, v) u * v, 0, 1, 0, 2);
  if nargin < 6 || isempty(tolerance)
    tolerance = 1e-6;
  end
  across = @(level) integral(@(places) feval(fun, places, level), xmin, xmax, 'AbsTol', tolerance / 10);
  q = integral(across, ymin, ymax, 'AbsTol', tolerance, 'ArrayValued', true);
end
