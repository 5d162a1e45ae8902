function varargout = qqplot(varargin)
  % Quantiles of a sample against those of the normal distribution, with a line through the quartiles.
  % qqplot(x); qqplot(x, y) draws those of y against those of x. h = qqplot(ax, ...) gives the points and two lines.
  % Example:
  %   qqplot(sin(1:50));
  [ax, args] = compat_given_axes(varargin);
  if ~any(numel(args) == 1:2)
    compat_chart_error('qqplot', 'give one sample or two.');
  end
  y = compat_sorted_sample('qqplot', args{end});
  quartiles = [0.25; 0.75];
  up = reshape(quantile(y, quartiles), 2, 1);
  if numel(args) == 1
    x = norminv(((1:numel(y))' - 0.5) / numel(y));
    across = norminv(quartiles);
    labels = {'Standard Normal Quantiles', 'Quantiles of Input Sample'};
  else
    x = compat_sorted_sample('qqplot', args{1});
    across = reshape(quantile(x, quartiles), 2, 1);
    count = min(numel(x), numel(y));
    x = reshape(quantile(x, ((1:count)' - 0.5) / count), [], 1);
    y = reshape(quantile(y, ((1:count)' - 0.5) / count), [], 1);
    labels = {'X Quantiles', 'Y Quantiles'};
  end
  h = compat_quantile_lines(ax, x, y, across, up);
  xlabel(ax, labels{1});
  ylabel(ax, labels{2});
  varargout = compat_chart_outputs(nargout, h);
end
