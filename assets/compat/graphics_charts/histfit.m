function varargout = histfit(varargin)
  % Histogram with a fitted density.
  % histfit(x), histfit(x, nbins), histfit(x, nbins, distribution), histfit(ax, ...)
  % The distribution is 'normal', 'lognormal', 'exponential', 'rayleigh' or 'kernel'.
  % h = histfit(...) gives the bars and the curve.
  % Example:
  %   histfit(sin(1:300) + sin(1.7 * (1:300)), 15);
  [ax, args] = compat_axes_argument(varargin);
  args = [args, {[], [], []}];
  x = double(args{1}(~isnan(args{1})));
  x = x(:);
  if numel(x) < 2
    compat_chart_error('histfit', 'give at least two values.');
  end
  bins = [args{2}, ceil(sqrt(numel(x)))];
  kind = 'normal';
  if ~isempty(args{3})
    kind = compat_chart_word('The distribution', args{3}, {'normal', 'lognormal', 'exponential', 'rayleigh', 'kernel'});
  end
  if any(strcmp(kind, {'lognormal', 'exponential', 'rayleigh'})) && any(x < 0 | x == 0 & kind(1) == 'l')
    compat_chart_error('histfit', ['the ', kind, ' distribution needs positive data.']);
  end
  z = linspace(-3, 3, 200);
  bell = exp(-z .^ 2 / 2) / sqrt(2 * pi);
  switch kind
    case 'normal'
      at = mean(x) + std(x) * z;
      density = bell / std(x);
    case 'lognormal'
      at = exp(mean(log(x)) + std(log(x)) * z);
      density = bell ./ (at * std(log(x)));
    case 'exponential'
      at = mean(x) * 1.1 * (z + 3);
      density = exp(-at / mean(x)) / mean(x);
    case 'rayleigh'
      spread = mean(x .^ 2) / 2;
      at = sqrt(spread) * 0.6 * (z + 3);
      density = at / spread .* exp(-at .^ 2 / (2 * spread));
    case 'kernel'
      [density, at] = ksdensity(x);
  end
  [counts, centres] = compat_centred_counts(x, bins(1));
  ax = compat_new_plot(ax);
  bars = bar(ax, centres, counts, 1, 'hist');
  curve = line('Parent', ax, 'XData', at, 'YData', density * numel(x) * (max(x) - min(x)) / bins(1), 'Color', 'r', ...
    'LineWidth', 2);
  varargout = compat_chart_outputs(nargout, [bars; curve]);
end
