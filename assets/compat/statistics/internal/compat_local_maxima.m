function [tf, prominence] = compat_local_maxima(caller, A, args)
  % Do the work of islocalmax, and of islocalmin on the negated data.
  [dim, args] = compat_stat_dim(caller, A, args);
  options = compat_stat_options(caller, args, struct('MinProminence', 0, 'FlatSelection', 'center', ...
    'MinSeparation', [], 'MaxNumExtrema', Inf, 'SamplePoints', []));
  options.FlatSelection = compat_stat_choice(caller, 'FlatSelection', options.FlatSelection, {'center', 'first', ...
    'last', 'all'});
  separation = 0;
  if ~isempty(options.MinSeparation)
    separation = compat_sample_span(caller, options.MinSeparation, options.SamplePoints);
  end
  limits = {options.MinProminence, options.MaxNumExtrema, separation};
  for k = 1:numel(limits)
    if ~(isnumeric(limits{k}) && isscalar(limits{k}) && limits{k} >= 0)
      compat_stat_error(caller, 'MinProminence, MinSeparation and MaxNumExtrema must be nonnegative scalars.');
    end
  end
  [X, layout] = compat_to_columns(A, dim);
  t = compat_sample_points(caller, options.SamplePoints, size(X, 1));
  tf = compat_false_like(X);
  prominence = zeros(size(X), class(X));
  for column = 1:size(X, 2)
    present = find(~isnan(X(:, column)));
    if numel(present) > 2
      [marks, heights] = compat_local_maxima_of(X(present, column), t(present), separation, options);
      tf(present, column) = marks;
      prominence(present, column) = heights;
    end
  end
  tf = compat_from_columns(tf, layout);
  prominence = compat_from_columns(prominence, layout);
end

function [tf, prominence] = compat_local_maxima_of(x, t, separation, options)
  tf = compat_false_like(x);
  prominence = zeros(size(x));
  isStart = [true; x(2:end) ~= x(1:end - 1)];
  first = find(isStart);
  last = [first(2:end, 1) - 1; numel(x)];
  levels = x(first);
  rising = levels(2:end, 1) > levels(1:end - 1, 1);
  peaks = find([false; rising] & [~rising; false]);
  if isempty(peaks)
    return
  end
  % Between two neighbouring peaks, or a peak and an end, the lowest level is the valley.
  valleys = compat_window_statistic('min', levels, [1; peaks], [peaks; numel(levels)], true, 0);
  left = compat_local_maxima_bases(levels(peaks), valleys(1:end - 1));
  right = flipud(compat_local_maxima_bases(flipud(levels(peaks)), flipud(valleys(2:end))));
  heights = zeros(size(levels));
  heights(peaks) = levels(peaks) - max(left, right);
  plateau = cumsum(double(isStart));
  prominence = heights(plateau);
  peaks = peaks(heights(peaks) >= options.MinProminence);
  if isempty(peaks)
    return
  end
  if separation > 0
    peaks = peaks(compat_local_maxima_apart(t(first(peaks)), t(last(peaks)), heights(peaks), separation));
  end
  order = compat_stable_order(heights(peaks), 'descend');
  peaks = peaks(order(1:min(numel(order), options.MaxNumExtrema)));
  switch options.FlatSelection
    case 'center'
      tf(floor((first(peaks) + last(peaks)) / 2)) = true;
    case 'first'
      tf(first(peaks)) = true;
    case 'last'
      tf(last(peaks)) = true;
    otherwise
      tf(peaks) = true;
      tf = tf(plateau);
  end
end

function bases = compat_local_maxima_bases(levels, valleys)
  % The lowest valley between each peak and the nearest higher one before it. All peaks look back at once,
  % and each jumps over the stretch that a lower peak has already covered.
  levels = [NaN; levels];
  bases = [NaN; valleys];
  behind = (0:numel(valleys))';
  active = (2:numel(levels))';
  active = active(levels(behind(active)) <= levels(active));
  while ~isempty(active)
    bases(active) = min(bases(active), bases(behind(active)));
    behind(active) = behind(behind(active));
    active = active(levels(behind(active)) <= levels(active));
  end
  bases = bases(2:end);
end

function kept = compat_local_maxima_apart(starts, stops, heights, separation)
  % Take the peaks from the most prominent down; each one that is kept removes those within separation of it.
  from = compat_count_below(stops, starts - separation, false) + 1;
  to = compat_count_below(starts, stops + separation, true);
  kept = true(numel(starts), 1);
  for k = compat_stable_order(heights, 'descend')'
    if kept(k)
      kept(from(k):to(k)) = false;
      kept(k) = true;
    end
  end
end
