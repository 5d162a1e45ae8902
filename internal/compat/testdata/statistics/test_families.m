% Each family is checked against a closed form, and its four functions against each other.
expect([expcdf(3, 2), wblcdf(3, 2, 2), gamcdf(3, 2, 3)], [1 - exp(-1.5), 1 - exp(-2.25), 1 - 2 * exp(-1)]);
expect([betacdf(0.5, 2, 3), logncdf(exp(3), 1, 2), unifcdf(1, 0, 4)], [11 / 16, normcdf(1), 0.25]);
families = {'exp', {2}, 0, Inf; 'wbl', {2, 1.5}, 0, Inf; 'gam', {0.4, 3}, 0, Inf; 'gam', {7, 0.5}, 0, Inf
            'beta', {2, 0.7}, 0, 1; 'logn', {1, 0.5}, 0, Inf; 'unif', {-1, 3}, -1, 3};
p = [0.01 0.3 0.5 0.9];
for k = 1:size(families, 1)
  [name, given, low, high] = deal(families{k, :});
  x = feval([name, 'inv'], p, given{:});
  expect({name, feval([name, 'cdf'], x, given{:}), feval([name, 'cdf'], x, given{:}, 'upper')}, {name, p, 1 - p}, 1e-9);
  slope = (feval([name, 'cdf'], x * (1 + 1e-6), given{:}) - feval([name, 'cdf'], x * (1 - 1e-6), given{:})) ./ (2e-6 * x);
  expect({name, feval([name, 'pdf'], x, given{:})}, {name, slope}, 1e-6);
  expect({name, feval([name, 'inv'], [0 1 -1 2 NaN], given{:})}, {name, [low, high, NaN, NaN, NaN]});
  expect({name, feval([name, 'cdf'], [-Inf -5 Inf NaN], given{:})}, {name, [0 0 1 NaN]});
  expect({name, feval([name, 'pdf'], [-Inf -5 Inf NaN], given{:})}, {name, [0 0 0 NaN]});
  % The bound is over seven standard errors wide.
  expect({name, mean(feval([name, 'rnd'], given{:}, 20000, 1) < x(2))}, {name, 0.3}, 0.025);
end
expect([mean(chi2rnd(3, 20000, 1) < chi2inv(0.3, 3)), mean(trnd(3, 20000, 1) < tinv(0.1, 3))], [0.3 0.1], 0.025);
expect([gampdf(1, -1, 1), wblcdf(1, 1, 0), betainv(0.5, 0, 1), gamrnd(-1, 1)], NaN(1, 4));
expect({binoinv([0 0.125 0.13 0.5 1 2], 3, 0.5), binoinv([0.05 0.95], 162, 0.5)}, {[0 0 1 1 3 NaN], [71 91]});
expect(poissinv([0 0.95 1 0.5 0.5], [2 2 2 1000 NaN]), [0 5 Inf 1000 NaN]);
expect(mvnpdf([1 2; 0 0], [0 0], [1 4]), [exp(-1); 1] / (4 * pi));
expect(mvnpdf([1 1], [], [2 1; 1 2]), exp(-1 / 3) / (2 * pi * sqrt(3)));
refuses(@() mvnpdf([1 1], [], [1 2; 2 1]), 'positive definite');
expect([betaincinv(11 / 16, 2, 3), betaincinv(5 / 16, 2, 3, 'upper')], [0.5 0.5], 1e-10);
expect([gammaincinv(0.5, 1), gammaincinv(1e-30, 1, 'upper')], [log(2), 30 * log(10)], 1e-10);
