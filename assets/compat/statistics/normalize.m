function varargout = normalize(A, varargin)
  % Center and scale data, leaving NaN out of the statistics.
  % N = normalize(A) and normalize(A, dim) give z-scores.
  % N = normalize(..., method, type) takes one of these, where the first type is the default:
  %   'zscore'     'std' or 'robust' (median and median absolute deviation)
  %   'norm'       2, or another p, or Inf
  %   'range'      [0 1], or another interval
  %   'center'     'mean', 'median' or numbers
  %   'scale'      'std', 'mad', 'first', 'iqr' or numbers; it may be combined with 'center'
  %   'medianiqr'
  % [N, C, S] = normalize(...) also gives the center and scale, so that N = (A - C) ./ S.
  % Example:
  %   normalize([4 1 3 1 5], 'range')
  A = compat_stat_numbers('normalize', A, 'float');
  [dim, args] = compat_stat_dim('normalize', A, varargin);
  [X, layout] = compat_to_columns(A, dim);
  [center, scale, interval] = normalize_methods(args);
  C = normalize_statistic(X, layout, center);
  S = normalize_statistic(X, layout, scale);
  if isempty(A)
    N = A;
  elseif isempty(interval)
    N = (A - compat_stat_expand('normalize', C, A)) ./ compat_stat_expand('normalize', S, A);
  else
    S(S == 0) = 1;
    share = (A - compat_stat_expand('normalize', C, A)) ./ compat_stat_expand('normalize', S, A);
    N = (1 - share) * interval(1) + share * interval(2);
    S = S / (interval(2) - interval(1));
    C = C - interval(1) * S;
  end
  varargout = {N, C, S};
end

function [center, scale, interval] = normalize_methods(args)
  % Translate the methods into a center and a scale: numbers, the name of a statistic, or {p} for a norm.
  if isempty(args)
    args = {'zscore'};
  end
  names = {'zscore', 'norm', 'range', 'center', 'scale', 'medianiqr'};
  defaults = {'std', 2, [0, 1], 'mean', 'std', []};
  center = 0;
  scale = 1;
  interval = [];
  previous = '';
  while ~isempty(args)
    method = compat_stat_choice('normalize', 'a method', args{1}, names);
    if ~isempty(previous) && ~any(strcmp([previous, method], {'centerscale', 'scalecenter'}))
      compat_stat_error('normalize', 'only ''center'' and ''scale'' can be combined.');
    end
    previous = [previous, method];
    type = defaults{strcmp(method, names)};
    args = args(2:end);
    if ~isempty(args) && ~compat_stat_is_word(args, names) && ~strcmp(method, 'medianiqr')
      type = args{1};
      args = args(2:end);
    end
    switch method
      case 'zscore'
        center = 'mean';
        scale = compat_stat_choice('normalize', 'a type of z-score', type, {'std', 'robust'});
        if strcmp(scale, 'robust')
          center = 'median';
          scale = 'mad';
        end
      case 'norm'
        if ~(isnumeric(type) && isscalar(type) && type > 0)
          compat_stat_error('normalize', 'the norm must be a positive number or Inf.');
        end
        scale = {double(type)};
      case 'range'
        if ~(isnumeric(type) && numel(type) == 2 && type(1) < type(2))
          compat_stat_error('normalize', 'the range must be [low high], with low below high.');
        end
        center = 'min';
        scale = 'range';
        interval = double(type);
      case 'center'
        center = type;
        if ~isnumeric(type)
          center = compat_stat_choice('normalize', 'a center', type, {'mean', 'median'});
        end
      case 'scale'
        scale = type;
        if ~isnumeric(type)
          scale = compat_stat_choice('normalize', 'a scale', type, {'std', 'mad', 'first', 'iqr'});
        end
      otherwise
        center = 'median';
        scale = 'iqr';
    end
  end
end

function value = normalize_statistic(X, layout, name)
  if isnumeric(name)
    value = compat_stat_numbers('normalize', name, 'float');
    return
  end
  if isempty(X)
    value = compat_column_mean(X, true);
  elseif iscell(name) && isinf(name{1})
    value = max(abs(X), [], 1);
  elseif iscell(name)
    value = compat_column_sum(abs(X) .^ name{1}, true) .^ (1 / name{1});
  else
    switch name
      case 'mean'
        value = compat_column_mean(X, true);
      case 'median'
        value = compat_column_median(X, true);
      case 'min'
        value = min(X, [], 1);
      case 'std'
        value = sqrt(compat_column_var(X, 0, true));
      case 'mad'
        value = compat_column_mad(X, true);
      case 'first'
        value = X(1, :);
      case 'iqr'
        value = iqr(X, 1);
      otherwise
        value = range(X, 1);
    end
  end
  value = compat_from_columns(value, layout);
end
