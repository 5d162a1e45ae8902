function r = exprnd(varargin)
  % Random numbers from an exponential distribution of mean mu.
  % r = exprnd(mu), exprnd(mu, m, n, ...) or exprnd(mu, sz)
  % Example:
  %   exprnd(5, 1, 3)
  [parameters, form] = compat_random_inputs('exprnd', varargin, 1);
  mu = parameters{1};
  r = compat_distribution_result(-mu .* log1p(-rand(numel(form), 1)), mu >= 0, form);
end
