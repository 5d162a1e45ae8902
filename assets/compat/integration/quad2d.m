function q = quad2d(varargin)
  % Integrate a function of two variables, as integral2 does. An estimate of the error is not returned.
  % Example:
  %   q = quad2d(@(u, v) u .* v, 0, 1, 0, @(u) 1 - u);
  q = integral2(varargin{:});
end
