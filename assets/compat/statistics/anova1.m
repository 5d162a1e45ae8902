function varargout = anova1(y, group, shown)
  % One-way analysis of variance, leaving NaN out.
  % [p, tbl, stats] = anova1(Y) compares the means of the columns of Y, and anova1(y, group) those of groups of y.
  % anova1(y, group, 'off') does not print the table. No figure is drawn: use boxplot.
  % Example:
  %   p = anova1([6 8 13; 8 12 9; 4 9 11; 5 11 8], [], 'off')
  y = double(compat_stat_numbers('anova1', y, 'real'));
  source = 'Groups';
  if nargin < 2 || isempty(group)
    group = 1:size(y, 2);
    source = 'Columns';
  end
  if ischar(group)
    group = cellstr(group);
  end
  [index, names] = grp2idx(group);
  if numel(index) == size(y, 2) && ~isvector(y)
    index = repmat(index', size(y, 1), 1);
  elseif ~isvector(y) || numel(index) ~= numel(y)
    compat_stat_error('anova1', 'group must have an entry for each value of a vector, or for each column of a matrix.');
  end
  used = compat_complete_rows([y(:), index(:)]);
  y = used(:, 1);
  [present, ~, index] = unique(used(:, 2));
  counts = accumarray(index(:), 1);
  means = accumarray(index(:), y) ./ counts;
  squares = [sum(counts .* (means - mean(y)) .^ 2), sum((y - means(index(:))) .^ 2)];
  freedom = [numel(counts) - 1, numel(y) - numel(counts)];
  variances = squares ./ freedom;
  F = variances(1) / variances(2);
  p = fcdf(F, freedom(1), freedom(2), 'upper');
  summary = {'Source', 'SS', 'df', 'MS', 'F', 'Prob>F'
             source, squares(1), freedom(1), variances(1), F, p
             'Error', squares(2), freedom(2), variances(2), [], []
             'Total', sum(squares), sum(freedom), [], [], []};
  if nargin < 3 || strcmp(compat_stat_choice('anova1', 'the display', shown, {'on', 'off'}), 'on')
    for row = 1:4
      texts = cellfun(@num2str, summary(row, :), 'UniformOutput', false);
      fprintf('%-8s %12s %6s %12s %10s %12s\n', texts{:});
    end
  end
  varargout = {p, summary, struct('gnames', {names(present)}, 'n', counts', 'source', 'anova1', 'means', means', ...
                                  'df', freedom(2), 's', sqrt(variances(2)))};
end
