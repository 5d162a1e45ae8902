function varargout = ttest2(x, y, varargin)
  % Two-sample t-test, leaving NaN out; h is 1 if it rejects equal means.
  % [h, p, ci, stats] = ttest2(x, y) also gives the confidence interval of the difference, and tstat, df and sd.
  % Options: 'Alpha' (by default 0.05), 'Tail' ('both', 'right' or 'left'), 'Dim', and 'Vartype' ('equal', or
  % 'unequal' for Welch's test).
  % Example:
  %   [h, p] = ttest2([5.1 4.9 5.6 5.8], [6.2 6.8 5.9 7.1], 'Vartype', 'unequal')
  x = compat_stat_numbers('ttest2', x, 'real');
  y = compat_stat_numbers('ttest2', y, 'real');
  if isvector(x) && isvector(y) && (size(x, 1) == 1) ~= (size(y, 1) == 1)
    y = y';
  end
  options = compat_stat_options('ttest2', varargin, struct('Alpha', 0.05, 'Tail', 'both', 'Vartype', 'equal', ...
    'Dim', compat_stat_dim('ttest2', x, {})));
  dim = compat_stat_dim('ttest2', x, {options.Dim});
  [X, layout] = compat_to_columns(x, dim);
  Y = compat_to_columns(y, dim);
  if size(X, 2) ~= size(Y, 2)
    compat_stat_error('ttest2', 'x and y must have the same size, but for the dimension that is tested.');
  end
  [xMean, m] = compat_column_mean(X, true);
  [yMean, n] = compat_column_mean(Y, true);
  variances = [compat_column_var(X, 0, true); compat_column_var(Y, 0, true)];
  counts = [m; n];
  if strcmp(compat_stat_choice('ttest2', 'Vartype', options.Vartype, {'equal', 'unequal'}), 'equal')
    freedom = m + n - 2;
    variances = compat_sum_along((counts - 1) .* variances, 1) ./ freedom;
    squaredError = variances ./ m + variances ./ n;
  else
    squaredError = compat_sum_along(variances ./ counts, 1);
    freedom = squaredError .^ 2 ./ compat_sum_along((variances ./ counts) .^ 2 ./ (counts - 1), 1);
  end
  [h, p, ci, stats] = compat_t_test('ttest2', xMean - yMean, 0, sqrt(squaredError), freedom, options, layout);
  stats.sd = compat_from_columns(sqrt(variances), layout);
  varargout = {h, p, ci, stats};
end
