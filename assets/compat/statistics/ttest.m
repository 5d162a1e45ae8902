function varargout = ttest(x, varargin)
  % One-sample or paired t-test, leaving NaN out; h is 1 if it rejects the supposed mean.
  % [h, p, ci, stats] = ttest(x) tests for a mean of 0, ttest(x, m) for a mean of m, and ttest(x, y) tests x - y.
  % ci is the confidence interval of the mean, and stats has the fields tstat, df and sd.
  % Options: 'Alpha' (by default 0.05), 'Tail' ('both', 'right' or 'left') and 'Dim'.
  % Example:
  %   [h, p] = ttest([5.1 4.9 5.6 5.8 6.0], 5)
  x = compat_stat_numbers('ttest', x, 'real');
  supposed = 0;
  if ~isempty(varargin) && ~compat_stat_is_word(varargin)
    y = compat_stat_numbers('ttest', varargin{1}, 'real');
    varargin = varargin(2:end);
    if isscalar(y)
      supposed = y;
    elseif isequal(size(x), size(y))
      x = x - y;
    else
      compat_stat_error('ttest', 'paired samples must have the same size. For independent ones use ttest2.');
    end
  end
  options = compat_stat_options('ttest', varargin, struct('Alpha', 0.05, 'Tail', 'both', ...
    'Dim', compat_stat_dim('ttest', x, {})));
  [X, layout] = compat_to_columns(x, compat_stat_dim('ttest', x, {options.Dim}));
  [center, n] = compat_column_mean(X, true);
  variance = compat_column_var(X, 0, true);
  [h, p, ci, stats] = compat_t_test('ttest', center, supposed, sqrt(variance ./ n), max(n - 1, 0), options, layout);
  stats.sd = compat_from_columns(sqrt(variance), layout);
  varargout = {h, p, ci, stats};
end
