function r = chi2rnd(varargin)
  % Random numbers from the chi-square distribution with nu degrees of freedom.
  % r = chi2rnd(nu), chi2rnd(nu, m, n, ...) or chi2rnd(nu, sz)
  % Example:
  %   chi2rnd(4, 1, 3)
  [parameters, form] = compat_random_inputs('chi2rnd', varargin, 1);
  nu = parameters{1};
  r = 2 * exp(compat_log_gamma_draws(nu / 2));
  r = compat_distribution_result(r, nu >= 0, form);
end
