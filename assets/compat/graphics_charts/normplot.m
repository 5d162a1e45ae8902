function varargout = normplot(varargin)
  % Normal probability plot, on which a normal sample lies along the line.
  % h = normplot(ax, x) gives the points and two lines.
  % Example:
  %   normplot(sin(1:50));
  [ax, args] = compat_given_axes(varargin);
  if numel(args) ~= 1
    compat_chart_error('normplot', 'give one sample.');
  end
  x = compat_sorted_sample('normplot', args{1});
  z = norminv(((1:numel(x))' - 0.5) / numel(x));
  h = compat_quantile_lines(ax, x, z, reshape(quantile(x, [0.25, 0.75]), 2, 1), norminv([0.25; 0.75]));
  shares = [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 0.999];
  set(ax, 'YLim', [-1, 1] * (z(end) + 0.3), 'YTick', norminv(shares), ...
    'YTickLabel', regexp(sprintf('%g ', shares), '\S+', 'match'));
  grid(ax, 'on');
  xlabel(ax, 'Data');
  ylabel(ax, 'Probability');
  title(ax, 'Normal Probability Plot');
  varargout = compat_chart_outputs(nargout, h);
end
