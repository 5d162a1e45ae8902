function varargout = regress(y, X, level)
  % Least-squares fit of y to the columns of X, which should include one of ones. Rows with NaN are left out.
  % [b, bint, r, rint, stats] = regress(y, X) gives the coefficients and the residuals, each with 95% intervals,
  % and the row [R-squared, F, its p-value, the error variance].
  % regress(y, X, alpha) gives intervals of confidence 1 - alpha.
  % Example:
  %   [b, bint] = regress([1.1; 1.9; 3.2; 3.9], [ones(4, 1), (1:4)'])
  if nargin < 3
    level = 0.05;
  end
  compat_stat_check_alpha('regress', level);
  X = compat_stat_numbers('regress', X, 'real');
  y = compat_stat_numbers('regress', y, 'real');
  if ndims(X) > 2 || ~isequal(size(y), [size(X, 1), 1]) || isempty(X)
    compat_stat_error('regress', 'y must be a column with a value for each row of X.');
  end
  used = compat_sum_along(isnan([X, y]), 2) == 0;
  X = X(used, :);
  y = y(used);
  [n, terms] = size(X);
  independent = n >= terms && all(compat_sum_along(abs(X), 1) > 0);
  if independent
    % Columns of one length keep a mere difference of units from passing for dependence.
    lengths = sqrt(compat_sum_along(X .* X, 1));
    [U, S, V] = svd(X ./ lengths, 'econ');
    independent = S(end, end) > n * eps(S(1, 1));
  end
  if ~independent
    compat_stat_error('regress', 'the columns of X depend on each other. Remove one, or add rows.');
  end
  solver = V ./ (lengths' * diag(S)');
  b = solver * (U' * y);
  residuals = y - X * b;
  freedom = n - terms;
  squares = sum(residuals .* residuals);
  variance = squares / freedom;
  t = -tinv(level / 2, freedom);
  bint = [b, b] + t * sqrt(variance * compat_sum_along(solver .* solver, 2)) * [-1, 1];
  r = NaN(size(used));
  r(used) = residuals;
  % Each residual's interval uses the variance of the fit without its row.
  room = max(1 - compat_sum_along(U .* U, 2), 0);
  without = max(squares - residuals .* residuals ./ room, 0) / max(freedom - 1, 0);
  rint = NaN(numel(used), 2);
  rint(used, :) = [residuals, residuals] + t * sqrt(room .* without) * [-1, 1];
  total = sum((y - sum(y) / n) .^ 2);
  F = sum((X * b - sum(y) / n) .^ 2) / (terms - 1) / variance;
  stats = [1 - squares / total, F, fcdf(F, terms - 1, freedom, 'upper'), variance];
  if nargout > 4 && norm(1 - U * compat_sum_along(U, 1)') > sqrt(n * eps(class(U)))
    compat_notice('regress: R-squared and F are not meaningful, since X has no column of ones.');
  end
  varargout = {b, bint, r, rint, stats};
end
