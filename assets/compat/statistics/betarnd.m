function r = betarnd(varargin)
  % Random numbers from the beta distribution of shapes a and b.
  % r = betarnd(a, b), betarnd(a, b, m, n, ...) or betarnd(a, b, sz)
  % Example:
  %   betarnd(2, 3, 1, 3)
  [parameters, form] = compat_random_inputs('betarnd', varargin, 2);
  [a, b] = deal(parameters{:});
  r = 1 ./ (1 + exp(compat_log_gamma_draws(b) - compat_log_gamma_draws(a)));
  r = compat_distribution_result(r, a > 0 & b > 0, form);
end
