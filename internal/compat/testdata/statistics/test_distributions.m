% The quantiles are those of the usual printed tables; the rest are closed forms.
expect(normcdf([-Inf 0 1 NaN]), [0 0.5 0.841344746068543 NaN]);
expect(normcdf(10, 'upper') / 7.61985302416053e-24, 1, 1e-10);
expect(normcdf(1, [0 1 2 0], [0 0 0 -1]), [1 1 0 NaN]);
expect(norminv([0 0.975 1 2], 1, 2), [-Inf, 1 + 2 * 1.959963984540054, Inf, NaN]);
expect({normcdf([]), class(normcdf(single(1)))}, {[], 'single'});
x = [-Inf -30 -1 0 1e-9 2 Inf];
expect(tcdf(x, 1), 0.5 + atan(x) / pi);
expect(tpdf(x, 1), 1 ./ (pi * (1 + x .* x)));
expect(tinv([0 0.025 0.5 0.975 1], 10), [-Inf -2.228139 0 2.228139 Inf], 1e-6);
expect(tinv(0.995, [1 2 30 Inf]), [63.65674 9.924843 2.749996 2.575829], 1e-6);
expect(tcdf(tinv(1e-12, [3 1000]), [3 1000]) * 1e12, [1 1], 1e-8);
expect(chi2inv(0.95, [1 2 10 100]), [3.841459 5.991465 18.30704 124.3421], 1e-6);
expect(chi2cdf([-1 0 3], 2), [0 0 1 - exp(-1.5)]);
expect(chi2pdf([-1 0 3], 2), [0 0.5 exp(-1.5) / 2]);
expect(finv([0.95 0.05], [5 10], [10 5]), [3.325835, 1 / 3.325835], 1e-6);
expect([fcdf(3, 2, 2), fcdf(3, 2, 2, 'upper'), fpdf(3, 2, 2)], [0.75 0.25 1 / 16]);
expect(binopdf([-1 0 1 1.5 3 4], 3, 0.5), [0 1 3 0 1 0] / 8);
expect([binocdf(-1:3, 3, 0.5), binocdf(1, 3, 0.25, 'upper'), binopdf(0, 3, 0)], [[0 1 4 7 8] / 8, 10 / 64, 1]);
expect({poisspdf(0:2, 2), poisscdf([-1 0 2.5], 2)}, {[1 2 2] * exp(-2), [0 1 5] * exp(-2)});
refuses(@() normcdf(1:2, 1:3), 'same size');
refuses(@() tcdf(1), 'too few');

% Each bound is more than six standard errors wide.
n = 20000;
draws = [normrnd(3, 2, n, 1), unifrnd(0, 6, [n 1]), exprnd(2, n, 1), poissrnd(3, n, 1), poissrnd(40, n, 1), ...
  binornd(20, 0.25, n, 1)];
expect([nanmean(draws); nanstd(draws)], [3 3 2 3 40 5; sqrt([4 3 4 3 40 3.75])], 0.06);
expect({size(normrnd(0, 1, 3)), normrnd([1 2], 0), normrnd(0, -1)}, {[3 3], [1 2], NaN});
expect(cov(mvnrnd([0 5], [1 0.5; 0.5 2], n)), [1 0.5; 0.5 2], 0.08);
expect({sort(randsample(4, 4)), randsample([7 8 9], 2, true, [0 1 0])}, {(1:4)', [8 8]});

% Student's sleep data (1908).
first = [0.7 -1.6 -0.2 -1.2 -0.1 3.4 3.7 0.8 0 2];
second = [1.9 0.8 1.1 0.1 -0.1 4.4 5.5 1.6 4.6 3.4];
[h, p, ci, stats] = ttest(first, second);
expect([h, p, ci, stats.tstat, stats.df], [1 0.002833 -2.459886 -0.700114 -4.062128 9], 1e-5);
[h, p, ci, stats] = ttest2(first, second, 'Vartype', 'unequal');
expect([h, p, ci, stats.df], [0 0.07939 -3.365483 0.205483 17.77647], 1e-5);
[~, p] = ttest2(first', second, 'Tail', 'left');
expect(p, 0.07919 / 2, 1e-5);

[b, bint, r, ~, stats] = regress([2; 4; 5; 4; 5; NaN], [ones(6, 1), (1:6)']);
expect({b, r, stats([1 2 4])}, {[2.2; 0.6], [-0.8; 0.6; 1; -0.6; -0.2; NaN], [0.6 4.5 0.8]});
expect(bint(2, :), 0.6 + [-1 1] * 3.182446 * sqrt(0.08), 1e-6);
refuses(@() regress([1; 2; 3], ones(3, 2)), 'depend');
expect(ksdensity([-1 1], 0, 'Bandwidth', 1), exp(-0.5) / sqrt(2 * pi));
[f, points] = ksdensity(first);
expect(trapz(points, f), 1, 1e-3);
