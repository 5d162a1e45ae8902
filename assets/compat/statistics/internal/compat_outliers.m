function found = compat_outliers(caller, A, args, options)
  % Find outliers for the arguments (method, parameter, dim, options) of isoutlier and its kin.
  % options holds the defaults of the caller's own options. The result has the fields marks, low, high and center,
  % in the shapes that isoutlier returns, and dim and options.
  options.ThresholdFactor = [];
  options.SamplePoints = [];
  options.MaxNumOutliers = [];
  method = 'median';
  parameter = [];
  if compat_stat_is_word(args) && ~compat_stat_is_word(args, fieldnames(options))
    method = compat_stat_choice(caller, 'a method', args{1}, {'median', 'mean', 'quartiles', 'grubbs', 'gesd', ...
      'percentiles', 'movmedian', 'movmean'});
    args = args(2:end);
    if any(strcmp(method, {'percentiles', 'movmedian', 'movmean'}))
      if isempty(args) || compat_stat_is_word(args)
        compat_stat_error(caller, 'the method ''%s'' needs a value after it.', method);
      end
      parameter = args{1};
      args = args(2:end);
    end
  end
  [dim, args] = compat_stat_dim(caller, A, args);
  options = compat_stat_options(caller, args, options);
  multiple = options.ThresholdFactor;
  if isempty(multiple)
    multiple = 3 - 1.5 * strcmp(method, 'quartiles');
    if any(strcmp(method, {'grubbs', 'gesd'}))
      multiple = 0.05;
    end
  elseif ~(isnumeric(multiple) && isscalar(multiple) && multiple >= 0) || strcmp(method, 'percentiles')
    compat_stat_error(caller, 'ThresholdFactor must be a nonnegative number, and is not for ''percentiles''.');
  end
  if ~isempty(options.MaxNumOutliers) && ~(strcmp(method, 'gesd') && compat_stat_is_count(options.MaxNumOutliers, 1))
    compat_stat_error(caller, 'MaxNumOutliers must be a positive whole number, and is for ''gesd'' only.');
  end
  [X, layout] = compat_to_columns(compat_stat_numbers(caller, A, 'real'), dim);
  t = compat_sample_points(caller, options.SamplePoints, size(X, 1));
  [low, high, center] = compat_outliers_limits(caller, X, t, method, parameter, double(multiple), options);
  marks = compat_false_like(X);
  if ~isempty(X)
    marks = X - low < 0 | X - high > 0;
  end
  found.marks = compat_from_columns(marks, layout);
  if isfield(options, 'OutlierLocations') && ~isempty(options.OutlierLocations)
    found.marks = compat_stat_locations(caller, 'OutlierLocations', options.OutlierLocations, A);
  end
  found.low = compat_from_columns(low, layout);
  found.high = compat_from_columns(high, layout);
  found.center = compat_from_columns(center, layout);
  found.dim = dim;
  found.options = options;
end

function [low, high, center] = compat_outliers_limits(caller, X, t, method, parameter, multiple, options)
  % This makes the median absolute deviation of normal data estimate its standard deviation.
  madScale = 1.482602218505602;
  switch method
    case 'median'
      [spread, center] = compat_column_mad(X, true);
      margin = multiple * madScale * spread;
    case 'mean'
      [spread, center] = compat_column_var(X, 0, true);
      margin = multiple * sqrt(spread);
    case {'movmedian', 'movmean'}
      [first, last] = compat_windows(compat_window_reach(caller, parameter, options.SamplePoints), numel(t), t);
      center = compat_window_statistic(method(4:end), X, first, last, true, 0);
      if strcmp(method, 'movmedian')
        margin = multiple * madScale * compat_window_statistic('mad', X, first, last, true, 0);
      else
        margin = multiple * sqrt(compat_window_statistic('var', X, first, last, true, 0));
      end
    case {'grubbs', 'gesd'}
      compat_stat_check_alpha(caller, multiple);
      center = NaN(1, size(X, 2));
      margin = center;
      for k = 1:size(X, 2)
        [middle, limit] = compat_outliers_tested(X(:, k), method, multiple, options.MaxNumOutliers);
        center(k) = middle;
        margin(k) = limit;
      end
    otherwise
      if strcmp(method, 'quartiles')
        parameter = [25, 75];
      elseif isnumeric(parameter) && numel(parameter) == 2 && all(diff([0; parameter(:); 100]) >= 0)
        multiple = 0;
      else
        compat_stat_error(caller, 'the percentiles must be [low high], from 0 to 100.');
      end
      Q = compat_column_quantiles(X, double(parameter) / 100, 'midpoint');
      center = (Q(1, :) + Q(2, :)) / 2;
      margin = multiple * (Q(2, :) - Q(1, :));
      low = Q(1, :) - margin;
      high = Q(2, :) + margin;
      return
  end
  low = center - margin;
  high = center + margin;
end

function [center, margin] = compat_outliers_tested(x, method, level, most)
  % Remove the farthest value again and again. Grubbs's test stops at the first that is no outlier. The generalized
  % extreme Studentized deviate test (Rosner, 1983) goes on, and keeps all up to the last that is one.
  x = sort(double(x(isfinite(x))));
  x = x(:);
  if strcmp(method, 'grubbs')
    most = Inf;
  elseif isempty(most)
    most = max(round(numel(x) / 10), 1);
  end
  center = NaN;
  margin = NaN;
  removed = 0;
  afterOutlier = true;
  while numel(x) > 2 && removed <= most && (afterOutlier || strcmp(method, 'gesd'))
    n = numel(x);
    [variance, middle] = compat_column_var(x, 0, false);
    t = tinv(level / (2 * n), n - 2);
    limit = sqrt(variance) * (n - 1) * abs(t) / sqrt(n * (n - 2 + t ^ 2));
    if afterOutlier
      center = middle;
      margin = limit;
    end
    [distance, farthest] = max(abs(x - middle));
    afterOutlier = distance > limit;
    x(farthest) = [];
    removed = removed + 1;
  end
end
