function x = norminv(varargin)
  % Inverse of the normal distribution function.
  % x = norminv(p), norminv(p, mu) or norminv(p, mu, sigma)
  % Example:
  %   norminv([0.025 0.975])
  [p, mu, sigma, form] = compat_distribution_inputs('norminv', varargin, {[], 0, 1});
  z = -sqrt(2) * erfcinv(2 * min(max(p, 0), 1));
  x = compat_distribution_result(mu + sigma .* z, p >= 0 & p <= 1 & sigma > 0, form);
end
