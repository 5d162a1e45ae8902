function D = detrend(A, varargin)
  % Subtract the least-squares trend from a vector, or from each column.
  % D = detrend(A) takes away a straight line, and detrend(A, n) a polynomial of degree n, 'constant' or 'linear'.
  % D = detrend(A, n, breaks) fits pieces that meet at the breaks, given as sample points or as a logical mask.
  % D = detrend(..., 'omitnan') fits the values that are not NaN.
  % Options: 'SamplePoints', and 'Continuous' (false lets the pieces jump).
  % Example:
  %   detrend([4 1 3 1 5])
  args = varargin;
  degree = 1;
  breaks = [];
  if compat_stat_is_word(args, {'constant', 'linear'})
    args{1} = double(strcmpi(char(args{1}), 'linear'));
  end
  if ~isempty(args) && ~compat_stat_is_word(args)
    [degree, args] = deal(args{1}, args(2:end));
    if ~compat_stat_is_count(degree, 0)
      compat_stat_error('detrend', 'the degree must be a nonnegative whole number, ''constant'' or ''linear''.');
    end
  end
  if ~isempty(args) && ~compat_stat_is_word(args)
    [breaks, args] = deal(args{1}, args(2:end));
  end
  [omit, args] = compat_stat_nanflag(args, false);
  options = compat_stat_options('detrend', args, struct('SamplePoints', [], 'Continuous', true));
  [X, layout] = compat_to_columns(compat_stat_numbers('detrend', A, 'float'), compat_stat_dim('detrend', A, {}));
  t = compat_sample_points('detrend', options.SamplePoints, size(X, 1));
  if islogical(breaks)
    breaks = t(breaks);
  elseif isa(breaks, 'datetime')
    breaks = seconds(breaks - options.SamplePoints(1));
  elseif ~isempty(breaks)
    breaks = compat_sample_span('detrend', breaks, options.SamplePoints);
  end
  if ~isempty(X)
    basis = detrend_basis(t, breaks(:), double(degree), options.Continuous);
    whole = compat_sum_along(isnan(X), 1) == 0;
    if any(whole)
      X(:, whole) = detrend_residuals(basis, X(:, whole));
    end
    for column = find(~whole)
      present = ~isnan(X(:, column));
      if omit && any(present)
        X(present, column) = detrend_residuals(basis(present, :), X(present, column));
      else
        X(:, column) = NaN;
      end
    end
  end
  D = compat_from_columns(X, layout);
end

function basis = detrend_basis(t, breaks, degree, continuous)
  % Each piece has powers of a ramp that rises from 0 to 1 across it, and so stays level on the other pieces.
  knots = [t(1); unique(breaks(breaks > t(1) & breaks < t(end))); t(end)];
  basis = ones(size(t));
  for k = 1:numel(knots) - 1
    ramp = min(max((t - knots(k)) / max(knots(k + 1) - knots(k), realmin), 0), 1);
    if k > 1 && ~continuous
      basis(:, end + 1) = double(t >= knots(k));
    end
    for order = 1:degree
      basis(:, end + 1) = cos(order * acos(2 * ramp - 1));
    end
  end
end

function X = detrend_residuals(basis, X)
  % Gram-Schmidt, done twice for accuracy, drops the columns that too few points leave undetermined.
  Q = zeros(size(basis, 1), 0);
  for k = 1:size(basis, 2)
    v = basis(:, k);
    for turn = 1:2 * ~isempty(Q)
      v = v - Q * (Q' * v);
    end
    if norm(v) > 1e-10 * norm(basis(:, k))
      Q = [Q, v / norm(v)];
    end
  end
  X = X - Q * (Q' * double(X));
end
