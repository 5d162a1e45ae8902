function z = smooth(y, varargin)
  % Smooth a vector, and return a column.
  % z = smooth(y) takes a moving mean of 5 points, whose window narrows evenly towards the ends.
  % z = smooth(y, span) takes a number of points or, below 1, a share of them.
  % z = smooth(..., method) takes 'moving', 'lowess', 'loess', 'rlowess', 'rloess' or 'sgolay'.
  % z = smooth(..., 'sgolay', degree) sets the degree, by default 2.
  % z = smooth(x, y, ...) gives the places of the values. If they are uneven, the default method is 'lowess'.
  % Example:
  %   smooth([1 5 2 8 3 9 4], 3)
  x = 1:numel(y);
  args = varargin;
  if ~isempty(args) && ~compat_stat_is_word(args) && numel(args{1}) > 1
    [x, y, args] = deal(y, args{1}, args(2:end));
  end
  x = reshape(compat_stat_numbers('smooth', x, 'real'), [], 1);
  z = reshape(compat_stat_numbers('smooth', y, 'float'), [], 1);
  n = numel(z);
  if numel(x) ~= n || ~all(isfinite(x))
    compat_stat_error('smooth', 'x must be finite, and as long as y.');
  end
  order = compat_stable_order(double(x(:)), 'ascend');
  x = double(x(order));
  span = 5;
  if ~isempty(args) && ~compat_stat_is_word(args)
    [span, args] = deal(args{1}, args(2:end));
  end
  if ~(isnumeric(span) && isscalar(span) && span > 0)
    compat_stat_error('smooth', 'the span must be a positive number.');
  end
  method = 'moving';
  if ~isempty(args)
    method = compat_stat_choice('smooth', 'a method', args{1}, {'moving', 'lowess', 'loess', 'rlowess', 'rloess', ...
      'sgolay'});
    args = args(2:end);
  elseif n > 2 && max(abs(diff(diff(x)))) > 1e-8 * (x(end) - x(1))
    method = 'lowess';
  end
  degree = 2 - any(method == 'w');
  if strcmp(method, 'sgolay') && isscalar(args) && compat_stat_is_count(args{1}, 0)
    [degree, args] = deal(double(args{1}), {});
  end
  compat_stat_no_more('smooth', args);
  if n < 2
    return
  end
  if span < 1
    span = ceil(span * n);
  end
  span = min(floor(double(span)), n);
  index = (1:n)';
  half = floor((span - 1) / 2);
  if strcmp(method, 'moving')
    half = min(min(index - 1, n - index), half);
    z(order) = compat_window_statistic('mean', z(order), index - half, index + half, true, 0);
  elseif strcmp(method, 'sgolay')
    first = min(max(index - half, 1), n - 2 * half);
    z(order) = compat_local_fit(z(order), x, first, first + 2 * half, 'flat', degree, false);
  else
    % The nearest span points: a window moves on once the point beyond it is nearer than its first.
    first = 1 + compat_count_below((x(1:n - span, 1) + x(span + 1:n, 1)) / 2, x, false);
    z(order) = compat_local_fit(z(order), x, first, first + span - 1, 'tricube', degree, method(1) == 'r');
  end
end
