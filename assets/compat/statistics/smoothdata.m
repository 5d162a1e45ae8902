function varargout = smoothdata(A, varargin)
  % Smooth noisy data in a moving window, leaving NaN out.
  % B = smoothdata(A) or smoothdata(A, dim)
  % B = smoothdata(..., method, window) takes a length or [before after], and one of 'movmean' (the default),
  % 'movmedian', 'gaussian', 'lowess', 'loess', 'rlowess', 'rloess' and 'sgolay'.
  % B = smoothdata(..., 'includenan') gives NaN for a window that holds one.
  % Options: 'SamplePoints', 'Degree' (of 'sgolay', by default 2) and 'SmoothingFactor' (by default 0.25).
  % [B, window] = smoothdata(...) also gives the window. When none is given, it is the shortest whose moving mean
  % takes away the smoothing factor's share of the data's variance. MATLAB may choose another.
  % Example:
  %   smoothdata([1 5 2 8 3 9 4], 'gaussian', 5)
  [dim, args] = compat_stat_dim('smoothdata', A, varargin);
  names = {'movmean', 'movmedian', 'gaussian', 'lowess', 'loess', 'rlowess', 'rloess', 'sgolay'};
  method = 'movmean';
  window = [];
  if compat_stat_is_word(args) && ~compat_stat_is_word(args, {'SamplePoints', 'Degree', 'SmoothingFactor', ...
      'omitnan', 'includenan', 'omitmissing', 'includemissing'})
    method = compat_stat_choice('smoothdata', 'a method', args{1}, names);
    args = args(2:end);
    if ~isempty(args) && ~compat_stat_is_word(args)
      window = args{1};
      args = args(2:end);
    end
  end
  [omit, args] = compat_stat_nanflag(args, true);
  options = compat_stat_options('smoothdata', args, struct('SamplePoints', [], 'Degree', [], 'SmoothingFactor', []));
  if ~isempty(options.Degree) && ~(strcmp(method, 'sgolay') && compat_stat_is_count(options.Degree, 0))
    compat_stat_error('smoothdata', 'Degree must be a nonnegative whole number, and is for ''sgolay'' only.');
  end
  [X, layout] = compat_to_columns(compat_stat_numbers('smoothdata', A, 'float'), dim);
  rows = size(X, 1);
  t = compat_sample_points('smoothdata', options.SamplePoints, rows);
  if isempty(window)
    reach = smoothdata_window(X, t, options.SmoothingFactor);
    window = reach;
    if ~isnumeric(options.SamplePoints)
      window = seconds(reach);
    end
  elseif isempty(options.SmoothingFactor)
    reach = compat_window_reach('smoothdata', window, options.SamplePoints);
  else
    compat_stat_error('smoothdata', 'give a window or a SmoothingFactor, not both.');
  end
  if ~isempty(X)
    X = smoothdata_columns(X, t, reach, method, double(options.Degree), omit);
  end
  B = compat_from_columns(X, layout);
  varargout = {B, window};
end

function Y = smoothdata_columns(X, t, reach, method, degree, omit)
  [first, last] = compat_windows(reach, numel(t), t);
  if strncmp(method, 'mov', 3)
    Y = compat_window_statistic(method(4:end), X, first, last, omit, 0);
    return
  end
  if strcmp(method, 'gaussian')
    Y = compat_local_fit(X, t, first, last, max(sum(reach) / 5, realmin), 0, false);
  else
    % A fit keeps its number of points at the ends of the data, so the windows there slide inwards.
    last = max(last, compat_count_below(t, t(1) + sum(reach), ~isscalar(reach)));
    first = min(first, compat_count_below(t, t(end) - sum(reach), isscalar(reach)) + 1);
    if strcmp(method, 'sgolay')
      degree = [degree, 2];
      Y = compat_local_fit(X, t, first, last, 'flat', degree(1), false);
    else
      Y = compat_local_fit(X, t, first, last, 'tricube', 2 - any(method == 'w'), method(1) == 'r');
    end
  end
  if ~omit
    Y(isnan(compat_window_statistic('max', X, first, last, false, 0))) = NaN;
  end
end

function reach = smoothdata_window(X, t, share)
  if isempty(share)
    share = 0.25;
  elseif ~(isnumeric(share) && isscalar(share) && share >= 0 && share <= 1)
    compat_stat_error('smoothdata', 'SmoothingFactor must be from 0 to 1.');
  end
  rows = numel(t);
  reach = 1;
  if rows < 2 || isempty(X)
    return
  end
  target = (1 - share) * nansum(compat_column_var(X, 1, true), 2);
  short = 0;
  long = rows;
  while long - short > 1
    % Short windows are the likely ones, so the search doubles before it halves.
    trial = min(max(2 * short, 1), floor((short + long) / 2));
    if nansum(compat_column_var(movmean(X, trial, 1, 'omitnan'), 1, true), 2) <= target
      long = trial;
    else
      short = trial;
    end
  end
  reach = long * (t(end) - t(1)) / (rows - 1);
  compat_notice(sprintf('smoothdata chose a window of %g; MATLAB may choose another, so pass one.', reach));
end
