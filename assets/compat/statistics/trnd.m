function r = trnd(varargin)
  % Random numbers from Student's t with nu degrees of freedom.
  % r = trnd(nu), trnd(nu, m, n, ...) or trnd(nu, sz)
  % Example:
  %   trnd(4, 1, 3)
  [parameters, form] = compat_random_inputs('trnd', varargin, 1);
  nu = parameters{1};
  r = randn(numel(form), 1) .* sqrt(abs(nu) / 2) .* exp(-compat_log_gamma_draws(nu / 2) / 2);
  r = compat_distribution_result(r, nu > 0, form);
end
