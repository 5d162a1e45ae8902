function varargout = findpeaks(y, varargin)
  % Find the local maxima of a signal, or plot them if there is no output.
  % [peaks, places, widths, prominences] = findpeaks(y), findpeaks(y, x), findpeaks(y, fs), findpeaks(..., Name, Value)
  % Names: MinPeakHeight, MinPeakProminence, Threshold, MinPeakDistance, MinPeakWidth, MaxPeakWidth, NPeaks,
  % SortStr ('none', 'ascend' or 'descend'), WidthReference ('halfprom' or 'halfheight'), Annotate ('extents').
  % A flat peak is placed at its first sample.
  % Example:
  %   [peaks, places] = findpeaks([0, 2, 1, 5, 1, 3, 0], 'MinPeakProminence', 1.5);
  if ~isnumeric(y) || ~isreal(y) || ~isvector(y) || numel(y) < 3
    error('findpeaks:signal', 'findpeaks: the signal must be a real vector of three or more samples.');
  end
  [x, rest, stamps] = compat_peak_places(y, varargin);
  options = compat_stat_options('findpeaks', rest, struct('MinPeakHeight', -Inf, 'MinPeakProminence', 0, ...
    'Threshold', 0, 'MinPeakDistance', 0, 'MinPeakWidth', 0, 'MaxPeakWidth', Inf, 'NPeaks', Inf, 'SortStr', 'none', ...
    'WidthReference', 'halfprom', 'Annotate', 'peaks'));
  for name = {'MinPeakDistance', 'MinPeakWidth', 'MaxPeakWidth'}
    if isa(options.(name{1}), 'duration')
      options.(name{1}) = seconds(options.(name{1}));
    elseif ~isempty(stamps)
      options.(name{1}) = 86400 * options.(name{1});
    end
  end
  order = compat_full_name('findpeaks', 'order', options.SortStr, {'none', 'ascend', 'descend'});
  reference = compat_full_name('findpeaks', 'width reference', options.WidthReference, {'halfprom', 'halfheight'});
  signal = double(y(:));
  % A row of found holds a peak's index, its prominence, and the indices of its two bases.
  found = compat_peak_bases(signal);
  at = found(:, 1);
  rise = signal(at, 1) - max(signal(at - 1, 1), signal(at + 1, 1));
  found = found(signal(at, 1) > options.MinPeakHeight & ~(rise < options.Threshold) & ...
    found(:, 2) >= options.MinPeakProminence & (signal(at, 1) > 0 | strcmp(reference, 'halfprom')), :);
  extents = zeros(size(found, 1), 3);
  if nargout > 2 || nargout == 0 || options.MinPeakWidth > 0 || options.MaxPeakWidth < Inf
    extents = compat_peak_extents(x, signal, found, strcmp(reference, 'halfheight'));
  end
  widths = extents(:, 2) - extents(:, 1);
  kept = find(widths >= options.MinPeakWidth & widths <= options.MaxPeakWidth);
  if options.MinPeakDistance > 0 && ~isempty(kept)
    kept = kept(compat_peak_apart(x(found(kept, 1)), signal(found(kept, 1)), options.MinPeakDistance));
  end
  if ~strcmp(order, 'none') && ~isempty(kept)
    kept = kept(compat_stable_order(signal(found(kept, 1)), order));
  end
  kept = reshape(kept(1:min(numel(kept), options.NPeaks)), [], 1);
  at = found(kept, 1);
  varargout = {cast(signal(at, 1), class(y)), x(at, 1), widths(kept, 1), found(kept, 2)};
  if ~isempty(stamps)
    x = stamps;
    varargout(2:3) = {stamps(at, 1), seconds(widths(kept, 1))};
  end
  if nargout == 0
    varargout = {};
    plot(x, signal, '-', x(at, 1), signal(at, 1), 'v');
    if strcmpi(options.Annotate, 'extents') && isempty(stamps)
      gap = NaN(size(at));
      line(reshape([x(at, 1), x(at, 1), gap, extents(kept, 1:2), gap]', [], 1), ...
        reshape([signal(at, 1), signal(at, 1) - found(kept, 2), gap, extents(kept, [3, 3]), gap]', [], 1));
    elseif strcmpi(options.Annotate, 'extents')
      compat_notice('findpeaks: the extents of peaks are not drawn on an axis of times.');
    end
    grid('on');
  elseif isrow(y)
    for k = 1:4
      varargout{k} = reshape(varargout{k}, 1, numel(at));
    end
  end
end
