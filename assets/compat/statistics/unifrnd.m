function r = unifrnd(varargin)
  % Random numbers spread evenly from a to b.
  % r = unifrnd(a, b), unifrnd(a, b, m, n, ...) or unifrnd(a, b, sz)
  % Example:
  %   unifrnd(-1, 1, 1, 3)
  [parameters, form] = compat_random_inputs('unifrnd', varargin, 2);
  [a, b] = deal(parameters{:});
  r = compat_distribution_result(a + (b - a) .* rand(numel(form), 1), a <= b, form);
end
