function M = compat_moving(caller, statistic, A, window, args)
  % Do the work of movmean and its kin, for the arguments that follow the window.
  weight = 0;
  if strcmp(statistic, 'var')
    [weight, args] = compat_stat_flag(caller, args, 0);
  end
  [dim, args] = compat_stat_dim(caller, A, args);
  [omit, args] = compat_stat_nanflag(args, any(strcmp(statistic, {'min', 'max'})));
  options = compat_stat_options(caller, args, struct('Endpoints', 'shrink', 'SamplePoints', []));
  keepsClass = any(strcmp(statistic, {'min', 'max', 'median'})) && ~isfloat(A);
  ends = options.Endpoints;
  if ischar(ends) || ~isscalar(ends)
    ends = compat_stat_choice(caller, 'Endpoints', ends, {'shrink', 'discard', 'fill'});
  end
  [X, layout] = compat_to_columns(compat_stat_numbers(caller, A, 'float'), dim);
  [rows, columns] = size(X);
  reach = compat_window_reach(caller, window, options.SamplePoints);
  if isempty(options.SamplePoints)
    [first, last] = compat_windows(reach, rows);
  elseif strcmp(ends, 'shrink')
    [first, last] = compat_windows(reach, rows, compat_sample_points(caller, options.SamplePoints, rows));
  else
    compat_stat_error(caller, 'with SamplePoints, Endpoints must be ''shrink''.');
  end
  if strcmp(ends, 'discard')
    whole = first >= 1 & last <= rows;
    first = first(whole);
    last = last(whole);
  elseif strcmp(ends, 'shrink') || isempty(X)
    first = max(first, 1);
    last = min(last, rows);
  else
    if strcmp(ends, 'fill')
      ends = NaN;
    end
    X = [zeros(1 - first(1), columns) + double(ends); X; zeros(last(end) - rows, columns) + double(ends)];
    last = last + 1 - first(1);
    first = first + 1 - first(1);
  end
  M = compat_from_columns(compat_window_statistic(statistic, X, first, last, omit, weight), layout);
  if keepsClass
    M(isnan(M)) = 0;
    M = feval(class(A), M);
  end
end
