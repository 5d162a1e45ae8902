function varargout = ksdensity(x, varargin)
  % Estimate the density of a sample with a normal kernel, leaving NaN out. With no output, plot it.
  % [f, points, bandwidth] = ksdensity(x) uses 100 points, and ksdensity(x, points) those given.
  % Options: 'Bandwidth', 'NumPoints', and 'Function' ('pdf', 'cdf' or 'survivor').
  % The default bandwidth is the best one for normal data, with the spread taken from the median absolute deviation.
  % Example:
  %   f = ksdensity([1 2 2 3 7], [2 5])
  x = double(compat_stat_numbers('ksdensity', x, 'real'));
  if ~isvector(x) || ~any(isfinite(x))
    compat_stat_error('ksdensity', 'the sample must be a vector with a finite value.');
  end
  x = reshape(x(~isnan(x)), [], 1);
  points = [];
  if ~isempty(varargin) && ~compat_stat_is_word(varargin)
    points = varargin{1};
    varargin = varargin(2:end);
  end
  options = compat_stat_options('ksdensity', varargin, struct('Bandwidth', [], 'NumPoints', 100, 'Function', 'pdf'));
  kind = compat_stat_choice('ksdensity', 'Function', options.Function, {'pdf', 'cdf', 'survivor'});
  bandwidth = options.Bandwidth;
  if isempty(bandwidth)
    widths = [[mad(x, 1) / 0.6745, range(x)] * (4 / (3 * numel(x))) ^ (1 / 5), 1];
    bandwidth = widths(find(widths > 0, 1));
  elseif ~(isnumeric(bandwidth) && isscalar(bandwidth) && bandwidth > 0)
    compat_stat_error('ksdensity', 'Bandwidth must be a positive number.');
  end
  if isempty(points)
    points = linspace(min(x) - 3 * bandwidth, max(x) + 3 * bandwidth, options.NumPoints);
  end
  f = zeros(size(points));
  for k = 1:numel(points)
    z = (double(points(k)) - x) / bandwidth;
    if strcmp(kind, 'pdf')
      f(k) = sum(exp(-z .* z / 2)) / (numel(x) * bandwidth * sqrt(2 * pi));
    else
      f(k) = sum(erfc((1 - 2 * strcmp(kind, 'cdf')) * z / sqrt(2))) / (2 * numel(x));
    end
  end
  varargout = {f, points, bandwidth};
  if nargout == 0
    plot(points, f);
    varargout = {};
  end
end
