function Q = trapz(varargin)
  % Integral of sampled values by the trapezoidal rule.
  % Q = trapz(Y) takes a spacing of 1; in trapz(X, Y), X holds the coordinates or one spacing.
  % Q = trapz(Y, dim) and trapz(X, Y, dim) choose the dimension.
  % Example:
  %   x = linspace(0, pi, 101);
  %   trapz(x, sin(x))
  [areas, layout] = compat_trapezoids('trapz', varargin, true);
  Q = compat_from_columns(compat_sum_along(areas, 1), layout);
end
