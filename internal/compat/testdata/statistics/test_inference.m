% Nelson only
[mu, sigma, muCI, sigmaCI] = normfit([1 2 3]);
expect({mu, sigma, muCI, sigmaCI}, {2, 1, 2 + [-1; 1] * 4.302653 / sqrt(3), sqrt(-1 ./ log([0.025; 0.975]))}, 1e-6);
[f, x] = ecdf([3 NaN 1 2 2]);
expect([f, x], [0 1; 0.25 1; 0.75 2; 1 3]);

% One of the 70 ways to choose four ranks of eight is as low, and one of the 32 choices of five signs as high.
[p, h, stats] = ranksum([1 2 3 4 NaN], 5:8);
expect({p, h, stats}, {2 / 70, true, struct('ranksum', 10)});
expect([ranksum(1:4, 5:8, 'tail', 'left'), ranksum(1:4, 5:8, 'tail', 'right'), ranksum([1 1], [1 1])], [1 / 70, 1, 1]);
[p, ~, stats] = ranksum(1:10, 11:20);
expect([p, stats.zval], [2 * normcdf(-49.5 / sqrt(175)), -49.5 / sqrt(175)]);
expect([signrank(1:5), signrank(1:5, 0, 'tail', 'right'), signrank([1 2], [1 2]), signrank([-1 2 3 4 5])], [2 1 32 4] / 32);
[~, ~, stats] = signrank([0.3 0.2 5], [0.1 0.4 0]);
expect(stats.signedrank, 4.5);
expect(signrank(1:20), 2 * normcdf(-105 / sqrt(717.5)));
refuses(@() ranksum(ones(2, 2), 1:3), 'vector');

% The sums of squares are 84 and 68, and F with 2 degrees of freedom has a closed form.
Y = [6 8 13; 8 12 9; 4 9 11; 5 11 8; 3 6 7; 4 8 12];
[p, summary, stats] = anova1(Y, [], 'off');
expect({p, summary(2:3, 2:3), stats.means}, {(68 / 152) ^ 7.5, {84, 2; 68, 15}, [5 9 10]});
groups = repmat({'z', 'a', 'm'}, 6, 1);
[q, ~, stats] = anova1([Y(:); NaN], [groups(:); {'q'}], 'off');
expect({q, stats.gnames}, {p, {'z'; 'a'; 'm'}});
[counts, chi2, p, labels] = crosstab([1 1 1 2 2 2 NaN], {'b', 'b', 'b', 'a', 'a', 'a', 'a'});
expect({counts, chi2, p, labels}, {[3 0; 0 3], 6, erfc(sqrt(3)), {'1', 'b'; '2', 'a'}});
[values, samples] = bootstrp(7, @(a, b, c) [mean(a), c * mean(b - a)], 1:5, (2:6)', 3);
expect(values, [mean(samples)', 3 * ones(7, 1)]);

X = [1 2 0; 3 3 1; 4 6 -1; 6 7 2; 2 9 4];
[coeff, score, latent, tsquared, explained, mu] = pca([X; NaN 1 1]);
expect({coeff * diag(latent) * coeff', score(1:5, :) * coeff' + mu, sum(explained)}, {cov(X), X, 100}, 1e-10);
expect({sum(tsquared(1:5)), tsquared(6), max(coeff) == max(abs(coeff))}, {12, NaN, true(1, 3)}, 1e-10);
expect({size(pca(X, 'NumComponents', 2)), size(pca(X'))}, {[3 2], [5 2]});

P = [1 0; 4 4; 0 2];
expect({pdist(P), pdist(P, 'cityblock'), pdist(P, 'chebychev')}, {sqrt([25 5 20]), [7 3 6], [4 2 4]});
expect({pdist(P, 'cosine'), pdist2(P, [1 4], 'hamming')}, {1 - sqrt([0.5 0 0.5]), [0.5; 0.5; 1]});
expect({squareform([1 2 3]), squareform(squareform(1:6))}, {[0 1 2; 1 0 3; 2 3 0], 1:6});
[index, centres, sums] = kmeans([0 0; 0 1; NaN 1; 90 90; 90 88], 2, 'Replicates', 5);
expect({centres(index([1; 2; 4; 5]), :), index(3), sort(sums)}, {[0 0.5; 0 0.5; 90 89; 90 89], NaN, [0.5; 2]});
expect(sort(kmeans([0; 1; 10], [], 'Start', [0; 100])), [1; 1; 2]);
refuses(@() kmeans([1; 1; 1], 2), 'different rows');

% A model that is linear must agree with regress.
t = (1:6)';
y = [1.1; 1.9; 3.2; NaN; 5.1; 5.8];
[b, r, J, C] = nlinfit(t, y, @(c, s) c(1) + c(2) * s, [0; 0]);
[line, intervals, residuals] = regress(y, [ones(6, 1), t]);
expect({b, r, nlparci(b, r, 'jacobian', J), nlparci(b, r, 'covar', C)}, {line, residuals, intervals, intervals}, 1e-6);
