function varargout = colorbar(varargin)
  % Show the colour scale of an axes.
  % colorbar, colorbar(location), colorbar(..., name, value), colorbar(ax, ...), c = colorbar(...)
  % colorbar('off'), colorbar(ax, 'off') and colorbar(c, 'off') remove it.
  % Its properties include Label, Ticks, TickLabels, Limits, Direction, Location, Position and FontSize.
  % Example:
  %   imagesc(magic(4));
  %   c = colorbar('southoutside', 'Ticks', [1 8 16]);
  %   set(get(c, 'Label'), 'String', 'Height (m)');
  [ax, args] = compat_axes_argument(varargin);
  peer = find(strcmpi(args(1:end - 1), 'peer'), 1);
  if ~isempty(peer)
    ax = args{peer + 1};
    args(peer:peer + 1) = [];
  end
  if isempty(ax)
    ax = gca();
  end
  word = '';
  if mod(numel(args), 2) == 1
    word = lower(char(args{1}));
    args = args(2:end);
  end
  kind = get(ax, 'Type');
  off = any(strcmp(word, {'off', 'delete', 'hide'}));
  old = compat_colorbar_of(ax);
  if strcmp(kind, 'colorbar')
    old = ax;
  end
  location = 'eastoutside';
  if ~off && ~any(strcmp(word, {'', 'on'}))
    location = compat_colorbar_location(word);
  end
  for k = 1:2:numel(args)
    if strncmpi(args{k}, 'Location', max(3, numel(args{k})))
      location = compat_colorbar_location(args{k + 1});
    end
  end
  for k = 1:numel(old)
    if off || strcmp(get(old(k), 'Location'), location)
      delete(old(k));
    end
  end
  if off
    return
  end
  fig = compat_figure_of(ax);
  current = get(fig, 'CurrentAxes', 'native');
  box = get(ax, 'Position', 'native');
  bar = axes('native', fig, 'Position', [box(1) + box(3) + 0.015, box(2), 0.03, box(4)], 'Tag', 'colorbar', ...
    'FontSize', round(0.9 * get(ax, 'FontSize', 'native')), 'Box', 'on', 'LineWidth', 0.5);
  set(fig, 'native', 'CurrentAxes', current);
  values = struct('Location', location, 'Limits', [0 1], 'LimitsMode', 'auto', 'Ticks', [], 'TicksMode', 'auto', ...
    'TickLabels', {{}}, 'TickLabelsMode', 'auto', 'TickLabelInterpreter', 'tex', 'Label', [], ...
    'Direction', 'normal', 'AxisLocation', 'out', 'TickDirection', 'in', 'TickLength', 0.01, 'Visible', 'on', ...
    'Color', [0.15 0.15 0.15], 'Layout', struct('Tile', []), 'XTick', [], 'YTick', [], 'XTickLabel', [], ...
    'YTickLabel', [], 'XLim', [], 'YLim', [], 'XDir', 'normal', 'YDir', 'normal');
  compat_state(bar, struct('kind', 'colorbar', 'peer', ax, 'owner', ax, 'properties', values, ...
    'draw', 'compat_draw_colorbar', 'changed', {{}}, 'finish', 'compat_finish_colorbar', 'stage', 2));
  try
    compat_draw_colorbar(bar);
    if ~isempty(args)
      set(bar, args{:});
    end
  catch failure
    delete(bar);
    rethrow(failure);
  end
  if nargout > 0
    varargout = {bar};
  end
end
