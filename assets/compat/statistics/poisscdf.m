function p = poisscdf(varargin)
  % Chance of a count of at most x in a Poisson distribution of mean lambda.
  % p = poisscdf(x, lambda), or poisscdf(x, lambda, 'upper') for the chance of more.
  % Example:
  %   poisscdf(4, 2)
  [upper, args] = compat_distribution_tail(varargin);
  [x, lambda, form] = compat_distribution_inputs('poisscdf', args, {[], []});
  p = compat_gamma_tail(lambda, floor(x) + 1, ~upper);
  p(x < 0) = double(upper);
  p(x == Inf) = double(~upper);
  p = compat_distribution_result(p, lambda >= 0, form);
end
