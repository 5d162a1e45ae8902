function varargout = corr(X, varargin)
  % Linear or rank correlation between columns.
  % R = corr(X) pairs the columns of X with each other, and corr(X, Y) with those of Y.
  % [R, P] = corr(...) also gives the p-values for the hypothesis of no correlation.
  % corr(..., 'Type', t) takes 'Pearson', 'Spearman' or 'Kendall' (tau-b).
  % corr(..., 'Rows', r) treats NaN: 'all' keeps it, 'complete' drops its rows, 'pairwise' does so pair by pair.
  % corr(..., 'Tail', t) takes 'both', 'right' or 'left'.
  % The p-values of ranks are exact for under 10 pairs, and Kendall's for under 50 without ties. Beyond that,
  % Spearman's come from Student's t, and Kendall's from the normal distribution with a continuity correction.
  % Example:
  %   [rho, p] = corr([1; 2; 3; 4; 5], [2; 4; 5; 4; 7], 'Type', 'Spearman')
  X = compat_stat_numbers('corr', X, 'real');
  Y = X;
  alone = isempty(varargin) || compat_stat_is_word(varargin);
  if ~alone
    Y = compat_stat_numbers('corr', varargin{1}, 'real');
    varargin = varargin(2:end);
  end
  if ndims(X) > 2 || ndims(Y) > 2 || size(X, 1) ~= size(Y, 1)
    compat_stat_error('corr', 'X and Y must be matrices with the same number of rows. Pass vectors as x(:), y(:).');
  end
  options = compat_stat_options('corr', varargin, struct('Type', 'Pearson', 'Rows', 'all', 'Tail', 'both'));
  type = compat_stat_choice('corr', 'Type', options.Type, {'Pearson', 'Spearman', 'Kendall'});
  rows = compat_stat_choice('corr', 'Rows', options.Rows, {'all', 'complete', 'pairwise'});
  tail = compat_stat_choice('corr', 'Tail', options.Tail, {'both', 'right', 'left'});
  if strcmp(rows, 'complete') && ~isempty(X)
    complete = compat_sum_along(isnan([X, Y]), 2) == 0;
    X = X(complete, :);
    Y = Y(complete, :);
  end
  R = NaN(size(X, 2), size(Y, 2));
  P = R;
  if strcmp(type, 'Pearson') && ~strcmp(rows, 'pairwise')
    R = compat_pearson(X, Y);
    if nargout > 1
      P = compat_pearson_p(R, size(X, 1), tail);
    end
  else
    for k = 1:numel(R)
      [row, column] = ind2sub(size(R), k);
      if alone && row < column
        R(k) = R(column, row);
        P(k) = P(column, row);
        continue
      end
      pair = compat_complete_rows(double([X(:, row), Y(:, column)]));
      if size(pair, 1) > 1 && (size(pair, 1) == size(X, 1) || strcmp(rows, 'pairwise'))
        [r, p] = corr_pair(pair(:, 1), pair(:, 2), type, tail, nargout > 1 && ~(alone && row == column));
        R(k) = r;
        P(k) = p;
      end
    end
  end
  if alone
    diagonal = eye(size(R)) == 1 & ~isnan(R);
    R = (R + R') / 2;
    R(diagonal) = 1;
    P(diagonal) = 1;
  end
  varargout = {R, P};
end

function [r, p] = corr_pair(x, y, type, tail, wantsP)
  n = numel(x);
  if ~strcmp(type, 'Pearson')
    x = tiedrank(x);
    y = tiedrank(y);
  end
  if strcmp(type, 'Kendall')
    score = corr_concordance(x, y);
    r = score / sqrt((n * (n - 1) - sum(corr_ties(x) - 1)) * (n * (n - 1) - sum(corr_ties(y) - 1)) / 4);
  else
    r = compat_pearson(x, y);
  end
  p = NaN;
  if ~wantsP || isnan(r)
    return
  elseif strcmp(type, 'Kendall')
    p = corr_tail(corr_kendall_tails(x, y, score), tail);
  elseif strcmp(type, 'Spearman') && n < 10
    scores = x' * corr_permutations(y);
    p = corr_tail([nnz(scores <= x' * y), nnz(scores >= x' * y)] / numel(scores), tail);
  else
    p = compat_pearson_p(r, n, tail);
  end
end

function score = corr_concordance(x, Y)
  % Concordant less discordant pairs of x with each column of Y.
  score = zeros(1, size(Y, 2));
  for k = 1:numel(x) - 1
    score = score + sign(x(k + 1:end, 1) - x(k))' * sign(Y(k + 1:end, :) - Y(k, :));
  end
end

function sizes = corr_ties(ranks)
  % For each value, how many values equal it.
  counts = accumarray(2 * ranks, 1);
  sizes = compat_elements(counts, 2 * ranks);
end

function tails = corr_kendall_tails(x, y, score)
  % The chances of a score that is at most, and at least, the one seen (Kendall, Rank Correlation Methods).
  n = numel(x);
  t = corr_ties(x);
  u = corr_ties(y);
  if n < 50 && all(t == 1) && all(u == 1)
    chances = 1;
    for k = 2:n
      chances = conv(chances, ones(1, k) / k);
    end
    scores = n * (n - 1) / 2 - 2 * (0:numel(chances) - 1);
    tails = [sum(chances(scores <= score)), sum(chances(scores >= score))];
  elseif n < 10
    scores = corr_concordance(x, corr_permutations(y));
    tails = [nnz(scores <= score), nnz(scores >= score)] / numel(scores);
  else
    variance = (n * (n - 1) * (2 * n + 5) - sum((t - 1) .* (2 * t + 5)) - sum((u - 1) .* (2 * u + 5))) / 18 ...
      + sum((t - 1) .* (t - 2)) * sum((u - 1) .* (u - 2)) / (9 * n * (n - 1) * (n - 2)) ...
      + sum(t - 1) * sum(u - 1) / (2 * n * (n - 1));
    tails = normcdf([score + 1, 1 - score] / sqrt(variance));
  end
end

function orders = corr_permutations(y)
  % Every order of the values of y, one in each column.
  orders = y(1);
  for k = 2:numel(y)
    blocks = cell(1, k);
    for place = 1:k
      block = [orders; y(k) + zeros(1, size(orders, 2))];
      blocks{place} = block([1:place - 1, k, place:k - 1], :);
    end
    orders = [blocks{:}];
  end
end

function p = corr_tail(tails, tail)
  choices = min([tails, 2 * min(tails)], 1);
  p = choices(strcmp(tail, {'left', 'right', 'both'}));
end
