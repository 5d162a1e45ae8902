function y = poisspdf(varargin)
  % Chance of the count x in a Poisson distribution of mean lambda.
  % y = poisspdf(x, lambda)
  % Example:
  %   poisspdf(0:3, 2)
  [x, lambda, form] = compat_distribution_inputs('poisspdf', varargin, {[], []});
  y = exp(compat_times_log(x, lambda) - lambda - gammaln(abs(x) + 1));
  y(x < 0 | x == Inf | x > floor(x)) = 0;
  y = compat_distribution_result(y, lambda >= 0, form);
end
