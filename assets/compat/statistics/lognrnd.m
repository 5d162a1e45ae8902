function r = lognrnd(varargin)
  % Random numbers from the lognormal distribution, whose logarithm has the mean mu and the deviation sigma.
  % r = lognrnd(mu, sigma), lognrnd(mu, sigma, m, n, ...) or lognrnd(mu, sigma, sz)
  % Example:
  %   lognrnd(0, 0.5, 1, 3)
  [parameters, form] = compat_random_inputs('lognrnd', varargin, 2);
  [mu, sigma] = deal(parameters{:});
  r = exp(mu + sigma .* randn(numel(form), 1));
  r = compat_distribution_result(r, sigma >= 0, form);
end
