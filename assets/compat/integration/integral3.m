function q = integral3(fun, xmin, xmax, ymin, ymax, zmin, zmax, varargin)
  % Integrate a function of three variables numerically.
  % q = integral3(f, xmin, xmax, ymin, ymax, zmin, zmax), integral3(..., 'AbsTol', 1e-10, 'RelTol', 1e-6)
  % ymin and ymax may be functions of x, and zmin and zmax functions of x and y. See integral2.
  % Example:
  %   q = integral3(@(u, v, w) u + v .* w, 0, 1, 0, 1, 0, @(u, v) u + v);
  q = compat_iterated('integral3', fun, {xmin, xmax; ymin, ymax; zmin, zmax}, varargin);
end
