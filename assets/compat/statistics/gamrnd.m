function r = gamrnd(varargin)
  % Random numbers from the gamma distribution of shape a and scale b.
  % r = gamrnd(a, b), gamrnd(a, b, m, n, ...) or gamrnd(a, b, sz)
  % Example:
  %   gamrnd(2, 3, 1, 3)
  [parameters, form] = compat_random_inputs('gamrnd', varargin, 2);
  [a, b] = deal(parameters{:});
  r = b .* exp(compat_log_gamma_draws(a));
  r = compat_distribution_result(r, a >= 0 & b >= 0, form);
end
