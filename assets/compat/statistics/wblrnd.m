function r = wblrnd(varargin)
  % Random numbers from the Weibull distribution of scale a and shape b.
  % r = wblrnd(a, b), wblrnd(a, b, m, n, ...) or wblrnd(a, b, sz)
  % Example:
  %   wblrnd(2, 1.5, 1, 3)
  [parameters, form] = compat_random_inputs('wblrnd', varargin, 2);
  [a, b] = deal(parameters{:});
  r = a .* abs(log1p(-rand(numel(form), 1))) .^ (1 ./ b);
  r = compat_distribution_result(r, a > 0 & b > 0, form);
end
