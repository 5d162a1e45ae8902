function varargout = fillmissing(A, method, varargin)
  % Fill the missing values of an array.
  % F = fillmissing(A, 'constant', v) takes one value, or one for each column.
  % F = fillmissing(A, method) takes 'previous', 'next' or 'nearest' and, for numbers, 'linear', 'spline', 'pchip',
  % 'makima', 'mean', 'median' or 'mode'.
  % F = fillmissing(A, 'movmean', window) and fillmissing(A, 'movmedian', window) use a moving window.
  % F = fillmissing(..., dim) chooses the dimension.
  % [F, filled] = fillmissing(...) also marks the values that were filled.
  % Options: 'EndValues' ('extrap', 'previous', 'next', 'nearest', 'none' or a constant), 'SamplePoints',
  % 'MaxGap' (the greatest distance between the values round a gap that is filled), and 'MissingLocations'.
  % Example:
  %   fillmissing([1 NaN NaN 7], 'linear')
  copying = {'constant', 'previous', 'next', 'nearest'};
  method = compat_stat_choice('fillmissing', 'a method', method, [copying, {'linear', 'spline', 'pchip', 'makima', ...
    'movmean', 'movmedian', 'mean', 'median', 'mode'}]);
  if ~any(strcmp(method, copying))
    A = compat_stat_numbers('fillmissing', A);
  end
  args = varargin;
  parameter = [];
  if any(strcmp(method, {'constant', 'movmean', 'movmedian'}))
    if isempty(args)
      compat_stat_error('fillmissing', 'the method ''%s'' needs a value after it.', method);
    end
    parameter = args{1};
    args = args(2:end);
  end
  [dim, args] = compat_stat_dim('fillmissing', A, args);
  options = compat_stat_options('fillmissing', args, struct('EndValues', 'extrap', 'SamplePoints', [], ...
    'MaxGap', [], 'MissingLocations', []));
  if isempty(options.MissingLocations)
    gaps = compat_is_missing(A);
  else
    gaps = compat_stat_locations('fillmissing', 'MissingLocations', options.MissingLocations, A);
  end
  [X, layout] = compat_to_columns(A, dim);
  gaps = compat_to_columns(gaps, dim);
  [rows, columns] = size(X);
  t = compat_sample_points('fillmissing', options.SamplePoints, rows);
  if strcmp(method, 'constant')
    parameter = fillmissing_constant(parameter, A, columns);
  elseif strncmp(method, 'mov', 3)
    parameter = compat_window_reach('fillmissing', parameter, options.SamplePoints);
  end
  ends = options.EndValues;
  if ischar(ends)
    ends = compat_stat_choice('fillmissing', 'EndValues', ends, {'extrap', 'previous', 'next', 'nearest', 'none'});
  else
    ends = fillmissing_constant(ends, A, 1);
  end
  widest = Inf;
  if ~isempty(options.MaxGap)
    widest = compat_sample_span('fillmissing', options.MaxGap, options.SamplePoints);
  end
  filled = false(rows, columns);
  for column = 1:columns
    if any(gaps(:, column))
      [x, done] = fillmissing_column(X(:, column), gaps(:, column), t, method, parameter, column, ends, widest);
      X(:, column) = x;
      filled(:, column) = done;
    end
  end
  F = compat_from_columns(X, layout);
  filled = compat_from_columns(filled, layout) & ~compat_is_missing(F);
  varargout = {F, filled};
end

function value = fillmissing_constant(value, A, columns)
  % Return the constant in the class of A, with one element for each column.
  if iscell(A) && (ischar(value) || isstring(value))
    value = cellstr(value);
    value = [value(:); repmat({''}, double(isempty(value)), 1)];
  elseif isstring(A) && (ischar(value) || iscellstr(value))
    value = string(value);
  end
  if (isnumeric(A) || islogical(A)) ~= (isnumeric(value) || islogical(value))
    compat_stat_error('fillmissing', 'a constant of class %s cannot fill data of class %s.', class(value), class(A));
  elseif isscalar(value)
    value = repmat(value, 1, columns);
  elseif numel(value) ~= columns
    compat_stat_error('fillmissing', 'give one constant, or one for each of the %d columns.', columns);
  end
end

function [x, filled] = fillmissing_column(x, gaps, t, method, parameter, column, ends, widest)
  known = reshape(find(~gaps), [], 1);
  wanted = find(gaps);
  before = compat_fill_sources('previous', known, t, wanted);
  after = compat_fill_sources('next', known, t, wanted);
  atEnd = before == 0 | after == 0;
  before(before == 0) = 1;
  after(after == 0) = numel(t);
  narrow = t(after) - t(before) <= widest;
  outer = wanted(narrow & atEnd & ~strcmp(ends, 'extrap'));
  wanted = wanted(narrow & (~atEnd | strcmp(ends, 'extrap')));
  switch method
    case 'constant'
      x(wanted) = parameter(column);
    case {'mean', 'median', 'mode'}
      x(wanted) = feval(strrep(strrep(method, 'mean', 'nanmean'), 'median', 'nanmedian'), x(known));
    case {'movmean', 'movmedian'}
      [first, last] = compat_windows(parameter, numel(t), t);
      y = double(x);
      y(gaps) = NaN;
      x(wanted) = compat_window_statistic(method(4:end), y, first(wanted), last(wanted), true, 0);
    otherwise
      [x, wanted] = compat_fill(method, x, known, t, wanted);
  end
  filled = compat_false_like(gaps);
  filled(wanted) = true;
  if ~ischar(ends)
    x(outer) = ends;
    filled(outer) = true;
  elseif ~strcmp(ends, 'none')
    [x, outer] = compat_fill(ends, x, known, t, outer);
    filled(outer) = true;
  end
end
