function varargout = nexttile(varargin)
  % Make an axes in the next empty tile of a tiled layout, or make the axes in a tile current.
  % nexttile(tile) takes the tile of that number, nexttile([rows columns]) spans several, and nexttile(tile, span) does
  % both. ax = nexttile(t, ...) names the layout. With no layout, it makes one that flows.
  % Example:
  %   tiledlayout(2, 2);
  %   plot(nexttile([1 2]), 1:3);
  %   plot(nexttile(4), 3:-1:1);
  args = varargin;
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    layout = args{1};
    args = args(2:end);
    if ~strcmp(get(layout, 'Type'), 'tiledlayout')
      error('graphics:layout', 'nexttile needs a layout that tiledlayout has made.');
    end
  else
    layout = compat_current_layout(gcf());
    if isempty(layout)
      layout = tiledlayout('flow');
    end
  end
  tile = [];
  span = [];
  for k = 1:numel(args)
    if k > 2 || ~isnumeric(args{k}) || ~any(numel(args{k}) == k:2) || ~all(args{k} >= 1 & args{k} == fix(args{k}))
      error('graphics:layout', 'nexttile takes the number of a tile, a span of [rows columns], or both.');
    elseif isscalar(args{k})
      tile = double(args{k});
    else
      span = reshape(double(args{k}), 1, 2);
    end
  end
  fig = get(layout, 'Parent', 'native');
  [ax, tile] = compat_claim_tile(layout, tile, span);
  if isempty(ax)
    ax = axes('Parent', fig);
    compat_join_layout(ax, layout, tile, [span, ones(1, 2 - numel(span))]);
  end
  set(fig, 'native', 'CurrentAxes', ax);
  varargout = repmat({ax}, 1, nargout);
end
