function y = betapdf(varargin)
  % Density of the beta distribution of shapes a and b.
  % y = betapdf(x, a, b)
  % Example:
  %   betapdf(0.5, 2, 3)
  [x, a, b, form] = compat_distribution_inputs('betapdf', varargin, {[], [], []});
  y = exp(compat_times_log(a - 1, x) + compat_times_log(b - 1, 1 - x) - betaln(abs(a), abs(b)));
  y(x < 0 | x > 1) = 0;
  y = compat_distribution_result(y, a > 0 & b > 0 & ~isnan(x), form);
end
