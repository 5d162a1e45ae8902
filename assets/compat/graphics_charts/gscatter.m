function varargout = gscatter(varargin)
  % Scatter chart with a colour for each group, and a legend.
  % gscatter(x, y, groups), h = gscatter(ax, x, y, groups, colours, markers, sizes, legend, xLabel, yLabel)
  % colours are letters or RGB rows, and markers a text such as 'ox'; they repeat. legend is 'on' or 'off'.
  % Example:
  %   gscatter(1:6, [2 4 3 6 5 7], {'a', 'b', 'a', 'b', 'a', 'b'}, 'rb', 'ox');
  [ax, args] = compat_axes_argument(varargin);
  filled = strcmp(args, 'filled');
  args = args(~filled);
  if numel(args) < 3 || numel(args{1}) ~= numel(args{2})
    compat_chart_error('gscatter', 'give x and y of one length, and their groups.');
  end
  args(end + 1:9) = {[]};
  [codes, names] = compat_group_codes('gscatter', args{3}, numel(args{1}));
  ax = compat_chart_axes(ax, 'on');
  colors = args{4};
  if isempty(colors)
    colors = get(ax, 'ColorOrder');
  elseif ~isnumeric(colors)
    colors = reshape(char(colors), [], 1);
  end
  markers = [char(args{5}), repmat('.', 1, isempty(args{5}))];
  handles = cell(numel(names), 1);
  for k = 1:numel(names)
    marker = markers(mod(k - 1, numel(markers)) + 1);
    sizes = [args{6}(:)', repmat(6 + 9 * (marker == '.'), 1, isempty(args{6}))];
    color = colors(mod(k - 1, size(colors, 1)) + 1, :);
    faces = {'none', color};
    handles{k} = line('Parent', ax, 'XData', args{1}(codes == k), 'YData', args{2}(codes == k), 'Color', color, ...
      'LineStyle', 'none', 'Marker', marker, 'MarkerSize', sizes(mod(k - 1, numel(sizes)) + 1), ...
      'MarkerFaceColor', faces{1 + any(filled)}, 'DisplayName', names{k});
  end
  handles = vertcat(handles{:});
  if ~strcmp(args{7}, 'off')
    legend(ax, handles, names, 'Location', 'best');
  end
  if ~isempty(args{8})
    xlabel(ax, args{8});
  end
  if ~isempty(args{9})
    ylabel(ax, args{9});
  end
  varargout = compat_chart_outputs(nargout, handles);
end
