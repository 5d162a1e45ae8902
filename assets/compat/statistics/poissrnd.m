function r = poissrnd(varargin)
  % Random counts from a Poisson distribution of mean lambda.
  % r = poissrnd(lambda), poissrnd(lambda, m, n, ...) or poissrnd(lambda, sz)
  % Method: exponential waiting times below a mean of 10, and Hormann's transformed rejection (1993) from there on.
  % Example:
  %   poissrnd(4, 1, 3)
  [parameters, form] = compat_random_inputs('poissrnd', varargin, 1);
  lambda = parameters{1};
  r = zeros(size(lambda));
  time = lambda;
  open = find(lambda > 0 & lambda < 10);
  while ~isempty(open)
    time(open) = time(open) + log(rand(numel(open), 1));
    open = open(time(open) > 0);
    r(open) = r(open) + 1;
  end
  open = find(lambda >= 10 & lambda < Inf);
  while ~isempty(open)
    mu = lambda(open);
    b = 0.931 + 2.53 * sqrt(mu);
    a = 0.02483 * b - 0.059;
    u = rand(numel(open), 1) - 0.5;
    edge = 0.5 - abs(u);
    r(open) = floor((2 * a ./ edge + b) .* u + mu + 0.43);
    hat = (1.1239 + 1.1328 ./ (b - 3.4)) ./ (a ./ (edge .* edge) + b);
    open = open(~(rand(numel(open), 1) .* hat < poisspdf(r(open), mu)));
  end
  r = compat_distribution_result(r, lambda >= 0 & lambda < Inf, form);
end
