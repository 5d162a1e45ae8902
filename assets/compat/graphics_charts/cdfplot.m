function varargout = cdfplot(x)
  % Empirical distribution function of a sample.
  % [h, stats] = cdfplot(x) also gives the sample's min, max, mean, median and std.
  % Example:
  %   cdfplot(sin(1:50));
  x = compat_sorted_sample('cdfplot', x);
  count = numel(x);
  steps = 1:2 * count;
  h = plot(x(ceil(steps' / 2)), floor(steps' / 2) / count);
  grid('on');
  xlabel('x');
  ylabel('F(x)');
  title('Empirical CDF');
  varargout = compat_chart_outputs(nargout, h, ...
    struct('min', x(1), 'max', x(end), 'mean', mean(x), 'median', median(x), 'std', std(x)));
end
