function q = integral2(fun, xmin, xmax, ymin, ymax, varargin)
  % Integrate a function of two variables numerically.
  % q = integral2(f, xmin, xmax, ymin, ymax), integral2(..., 'AbsTol', 1e-10, 'RelTol', 1e-6)
  % f(x, y) must work on each element. ymin and ymax may be functions of x, and any limit may be infinite.
  % It warns if the tolerance is not met. Describe a region by its limits, not by a function that jumps to zero.
  % Method: the quadrature of integral in each variable, whatever 'Method' says.
  % Example:
  %   q = integral2(@(u, v) u .* v, 0, 1, 0, @(u) 1 - u);
  q = compat_iterated('integral2', fun, {xmin, xmax; ymin, ymax}, varargin);
end
