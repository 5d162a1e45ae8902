function varargout = pareto(varargin)
  % Pareto chart: the greatest values as bars in falling order, under a line of their running sum.
  % pareto(y), pareto(y, names), pareto(..., share) stops at that share of the sum (0.95), and at ten bars.
  % [charts, axes] = pareto(ax, ...) gives the bars and the line, and the left and right axes.
  % Example:
  %   pareto([20 45 5 30], {'Late', 'Broken', 'Lost', 'Wrong'});
  [ax, args] = compat_axes_argument(varargin);
  share = 0.95;
  if numel(args) > 1 && isnumeric(args{end}) && isscalar(args{end})
    share = args{end};
    args(end) = [];
  end
  y = compat_pie_values('pareto', args{1});
  names = cellstr(string(1:numel(y)));
  if numel(args) > 1 && ischar(args{2})
    names = cellstr(args{2});
  elseif numel(args) > 1
    names = cellstr(string(args{2}));
  end
  if numel(names) ~= numel(y)
    compat_chart_error('pareto', 'give one name for each value.');
  end
  order = compat_stable_order(y', 'descend')';
  y = y(order);
  sums = cumsum(y);
  shown = 1:min(10, find(sums >= share * sums(end), 1));
  ax = compat_new_plot(ax);
  bars = bar(ax, shown, y(shown));
  curve = line('Parent', ax, 'XData', shown, 'YData', sums(shown), 'Color', get(bars, 'FaceColor'), 'Marker', '.');
  set(ax, 'XLim', [0.5, shown(end) + 0.5], 'XTick', shown, 'XTickLabel', names(order(shown)), 'YLim', [0, sums(end)]);
  color = get(ax, 'YColor');
  yyaxis(ax, 'right');
  right = compat_side(ax);
  set(right, 'YLim', [0, 100], 'YTick', 0:20:100, 'YTickLabel', {'0%', '20%', '40%', '60%', '80%', '100%'}, ...
    'YColor', color);
  yyaxis(ax, 'left');
  set(ax, 'YColor', color);
  varargout = compat_chart_outputs(nargout, [bars; curve], [ax; right]);
end
