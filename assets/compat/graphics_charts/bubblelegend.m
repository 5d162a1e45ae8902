function varargout = bubblelegend(varargin)
  % Legend of the sizes in a bubble chart.
  % bubblelegend, bubblelegend(title), bubblelegend(ax, ...), bubblelegend('off')
  % b = bubblelegend(..., name, value) takes Location, NumBubbles (2 or 3), LimitLabels, BubbleSizeOrder, Style
  % ('vertical', 'horizontal' or 'telescopic'), Box, Color, EdgeColor, TextColor and FontSize.
  % Example:
  %   bubblechart(1:4, [2 4 3 5], [10 200 50 120]);
  %   bubblelegend('Staff', 'Location', 'eastoutside');
  [ax, args] = compat_given_axes(varargin);
  fig = compat_figure_of(ax);
  old = compat_charts_of(fig, {'bubblelegend'});
  for k = 1:numel(old)
    state = compat_state(old{k});
    if state.owner == ax
      delete(old{k});
    end
  end
  varargout = {};
  if numel(args) == 1 && strcmpi(args{1}, 'off')
    return
  elseif mod(numel(args), 2) == 1
    args = [{'Title'}, args];
  end
  p = struct('Title', '', 'Location', 'northeast', 'Style', 'vertical', 'NumBubbles', 3, 'LimitLabels', {{}}, ...
    'BubbleSizeOrder', 'descending', 'Box', 'on', 'Color', [1, 1, 1], 'EdgeColor', [0.15, 0.15, 0.15], ...
    'TextColor', [0, 0, 0], 'FontSize', 9, 'Layout', struct('Tile', []));
  current = get(fig, 'CurrentAxes', 'native');
  h = axes('native', fig, 'Position', [0, 0, 0.1, 0.1], 'Visible', 'off');
  set(fig, 'native', 'CurrentAxes', current);
  compat_state(h, struct('kind', 'bubblelegend', 'decoration', true, 'owner', ax, 'properties', p, 'changed', {{}}, ...
    'draw', 'compat_draw_bubble_legend', 'finish', {{'compat_draw_bubble_legend', 'compat_draw_bubble_legend'}}, ...
    'stage', [2, 4], 'remove', 'compat_bubble_legend_room'));
  try
    set(h, 'Box', 'on', args{:});
  catch failure
    delete(h);
    rethrow(failure);
  end
  varargout = compat_chart_outputs(nargout, h);
end
