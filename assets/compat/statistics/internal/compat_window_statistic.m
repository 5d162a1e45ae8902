function Y = compat_window_statistic(statistic, X, first, last, omit, weight)
  % Return a statistic of the rows first(k):last(k) of floating-point X, in row k.
  % It is 'sum', 'prod', 'min', 'max', 'mean', 'var' (with a weight of 0 or 1), 'median' or 'mad'.
  if isempty(first) || isempty(X)
    Y = zeros(numel(first), size(X, 2), class(X));
    return
  end
  gaps = isnan(X);
  switch statistic
    case {'sum', 'mean'}
      X(gaps) = 0;
      Y = compat_window_statistic_fold(@plus, 0, X, first, last);
      if strcmp(statistic, 'mean')
        Y = Y ./ compat_window_statistic_count(~gaps, first, last);
      end
    case 'prod'
      X(gaps) = 1;
      Y = compat_window_statistic_fold(@times, 1, X, first, last);
    case {'min', 'max'}
      Y = compat_window_statistic_fold(str2func(statistic), NaN, X, first, last);
    case 'var'
      Y = compat_window_statistic_var(X, first, last, weight);
    otherwise
      Y = compat_window_statistic_sorted(statistic, X, first, last);
  end
  if ~omit && any(gaps(:))
    Y(compat_window_statistic_count(gaps, first, last) > 0) = NaN;
  end
end

function count = compat_window_statistic_count(marks, first, last)
  running = [zeros(1, size(marks, 2)); cumsum(double(marks), 1)];
  count = running(last + 1, :) - running(first, :);
end

function Y = compat_window_statistic_fold(combine, start, X, first, last)
  % A window is a few runs whose lengths are powers of two, and each pass doubles the runs in X.
  % Differences of a running sum would be quicker, but one huge value would spoil every window after it.
  Y = zeros(numel(first), size(X, 2), class(X)) + start;
  left = last - first + 1;
  span = 1;
  while any(left > 0)
    odd = mod(left, 2) == 1;
    if any(odd)
      Y(odd, :) = combine(Y(odd, :), X(first(odd), :));
    end
    first = first + span * odd;
    left = (left - odd) / 2;
    if any(left > 0)
      X = combine(X(1:end - span, :), X(span + 1:end, :));
    end
    span = 2 * span;
  end
end

function Y = compat_window_statistic_var(X, first, last, weight)
  % The same doubling, on the count, mean and sum of squared deviations of each run, side by side.
  columns = size(X, 2);
  present = ~isnan(X);
  X(~present) = 0;
  runs = [double(present), double(X), zeros(size(X))];
  runs = compat_window_statistic_fold(@compat_merge_moments, 0, runs, first, last);
  count = real(runs(:, 1:columns));
  Y = cast(real(runs(:, 2 * columns + 1:end)) ./ (count - (1 - weight) * (count > 1)), class(X));
end

function Y = compat_window_statistic_sorted(statistic, X, first, last)
  Y = zeros(numel(first), size(X, 2), class(X));
  blocks = compat_window_blocks(first, last);
  for k = 1:size(blocks, 2)
    rows = (blocks(1, k):blocks(2, k))';
    [index, outside] = compat_window_index(first(rows), last(rows));
    for column = 1:size(X, 2)
      values = compat_elements(X, index + (column - 1) * size(X, 1));
      values(outside) = NaN;
      if strcmp(statistic, 'mad')
        Y(rows, column) = compat_column_mad(values, true).';
      else
        Y(rows, column) = compat_column_median(values, true).';
      end
    end
  end
end
