% An elementwise function gives each element of a matrix what it gives that element alone.
% Nelson flattens a matrix when nothing is assigned through a mask, so inputs that take only one branch matter.
names = {'tpdf', 'tcdf', 'tinv', 'chi2pdf', 'chi2cdf', 'chi2inv', 'fpdf', 'fcdf', 'finv', 'normcdf', 'norminv', ...
  'poisscdf', 'binocdf', 'gammainc', 'beta', 'betaln', 'expint', 'ellipke', 'airy', 'psi', 'sawtooth', 'besselh'};
further = {{4}, {4}, {4}, {3}, {3}, {3}, {3, 5}, {3, 5}, {3, 5}, {}, {}, {2}, {5, 0.3}, {2}, {2}, {2}, {}, {}, {}, {}, ...
  {0}, {2}};
for k = 1:numel(names)
  rest = further{k};
  x = [0.1, 0.2, 0.3; 0.15, 0.25, 0.35] + 0.6 * mod(k, 2);
  each = reshape(feval(names{k}, x(:), rest{:}), 2, 3);
  expect({names{k}, feval(names{k}, x, rest{:})}, {names{k}, each});
  expect({names{k}, feval(names{k}, x(4), rest{:})}, {names{k}, each(4)}, 1e-10);
end
expect(tcdf(-[1, 2; 3, 4], 1), 0.5 + atan(-[1, 2; 3, 4]) / pi);
clean = [1, 2; 2, 3; 3, 5];
for method = {'previous', 'next', 'nearest', 'linear', 'spline'}
  expect(fillmissing(clean, method{1}), clean);
end
expect({fillmissing(clean, 'constant', 0), filloutliers(clean, 'clip'), filloutliers(clean, 'center')}, {clean, clean, clean});
expect({standardizeMissing(clean, -1), rmmissing(clean), rmoutliers(clean)}, {clean, clean, clean});
