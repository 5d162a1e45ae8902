function r = normrnd(varargin)
  % Random numbers from a normal distribution.
  % r = normrnd(mu, sigma), normrnd(mu, sigma, m, n, ...) or normrnd(mu, sigma, sz)
  % Example:
  %   normrnd(10, 2, 1, 3)
  [parameters, form] = compat_random_inputs('normrnd', varargin, 2);
  [mu, sigma] = deal(parameters{:});
  r = compat_distribution_result(mu + sigma .* randn(numel(form), 1), sigma >= 0, form);
end
