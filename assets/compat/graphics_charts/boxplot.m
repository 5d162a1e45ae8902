function varargout = boxplot(varargin)
  % Box plot made of plain lines, tagged 'Box', 'Median', 'Outliers' and so on.
  % boxplot(x) draws a box for each column, and boxplot(x, groups) one for each group.
  % h = boxplot(ax, ..., name, value) gives seven lines for each box. It takes Labels, Notch, Whisker, Symbol, Colors,
  % Widths, Positions, Orientation, GroupOrder and OutlierSize.
  % Example:
  %   boxplot([sin(1:30); 2 * cos(1:30) .^ 3]', 'Labels', {'Before', 'After'});
  [ax, args] = compat_axes_argument(varargin);
  o = struct('Labels', [], 'Notch', 'off', 'Whisker', 1.5, 'Symbol', 'r+', 'Colors', [], 'Widths', [], ...
    'Positions', [], 'Orientation', 'vertical', 'GroupOrder', [], 'OutlierSize', 6, 'PlotStyle', '', 'BoxStyle', '', ...
    'MedianStyle', '', 'LabelOrientation', '');
  [args, given] = compat_pairs(args, fieldnames(o));
  o = compat_merged(o, given);
  if ~any(numel(args) == 1:2) || ~isnumeric(args{1})
    compat_chart_error('boxplot', ['give numbers, at most their groups, and pairs named ', ...
      strjoin(fieldnames(o)', ', '), '.']);
  elseif ~isempty([o.PlotStyle, o.BoxStyle, o.MedianStyle, o.LabelOrientation])
    compat_notice('boxplot draws its traditional style only.');
  end
  [y, codes, names] = compat_boxplot_groups(args, o);
  count = numel(names);
  places = o.Positions(:)';
  if isempty(places)
    places = 1:count;
  end
  spacing = [min(diff(unique(places))), 1];
  widths = [o.Widths(:)', repmat(min(0.5, 0.15 * count) * spacing(1), 1, isempty(o.Widths))];
  outlier = compat_line_defaults('Color', [1, 0, 0], 'LineStyle', 'none', 'MarkerSize', o.OutlierSize);
  if ~isempty(o.Symbol)
    outlier = compat_merged(outlier, compat_chart_style('boxplot', o.Symbol));
  end
  ax = compat_chart_axes(ax, 'on');
  j = 1 + strncmpi(o.Orientation, 'h', 1);
  tags = {'Upper Whisker', 'Lower Whisker', 'Upper Adjacent Value', 'Lower Adjacent Value', 'Box', 'Median', ...
    'Outliers'};
  handles = cell(7, count);
  for k = 1:count
    box = compat_box_summary(y(codes == k), o.Whisker);
    at = places(k);
    width = widths(mod(k - 1, numel(widths)) + 1);
    [u, v, waist] = compat_box_outline(box, at, width, compat_switched_on(o.Notch));
    cap = at + [-width, width] / 4;
    points = {[at, at], [box.quartiles(3), box.whiskers(2)]; [at, at], [box.whiskers(1), box.quartiles(1)]; ...
      cap, box.whiskers([2, 2]); cap, box.whiskers([1, 1]); u([1:5, 10:-1:6, 1]), v([1:5, 5:-1:1, 1]); ...
      at + [-waist, waist], box.quartiles([2, 2]); at + 0 * box.outliers, box.outliers};
    colors = {'k', 'k', 'k', 'k', 'b', 'r'};
    if ischar(o.Colors)
      colors(:) = {o.Colors(mod(k - 1, numel(o.Colors)) + 1)};
    elseif ~isempty(o.Colors)
      colors(:) = {o.Colors(mod(k - 1, size(o.Colors, 1)) + 1, :)};
    end
    styles = {'--', '--', '-', '-', '-', '-'};
    for part = 1:7
      pairs = [fieldnames(outlier), struct2cell(outlier)]';
      if part < 7
        pairs = {'Color', colors{part}, 'LineStyle', styles{part}};
      end
      handles{part, k} = line('Parent', ax, 'XData', points{part, j}, 'YData', points{part, 3 - j}, pairs{:}, ...
        'Tag', tags{part});
    end
  end
  [places, order] = sort(places);
  letter = char('W' + j);
  set(ax, [letter, 'Lim'], places([1, end]) + [-0.5, 0.5] * spacing(1), [letter, 'Tick'], places, ...
    [letter, 'TickLabel'], names(order), [char('Z' - j), 'LimitMethod'], 'padded');
  varargout = compat_chart_outputs(nargout, reshape([handles{:}], 7, count));
end
