function varargout = tiledlayout(varargin)
  % Divide a figure into tiles, in which nexttile makes axes.
  % tiledlayout(m, n) has m rows and n columns. tiledlayout('flow'), or no argument, finds a grid for as many tiles as
  % there are, and 'vertical' and 'horizontal' stack them. tiledlayout(parent, ...) names a figure or an outer layout.
  % t = tiledlayout(..., name, value) sets TileSpacing ('loose', 'compact', 'tight', 'none'), Padding and TileIndexing.
  % title(t, ...), subtitle, xlabel and ylabel write on the whole layout.
  % Example:
  %   t = tiledlayout(1, 2, 'TileSpacing', 'compact');
  %   plot(nexttile(), 1:3);
  %   plot(nexttile(), 3:-1:1);
  %   title(t, 'Up and down');
  [args, parent] = compat_take_pair(varargin, 'Parent');
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    parent = args{1};
    args = args(2:end);
  elseif isempty(parent)
    parent = gcf();
  end
  own = struct('GridSize', [1, 1], 'TileArrangement', 'flow', 'TileSpacing', 'loose', 'Padding', 'loose', ...
    'TileIndexing', 'rowmajor', 'Visible', 'on');
  if ~isempty(args) && isnumeric(args{1})
    if numel(args) < 2 || ~isnumeric(args{2}) || numel([args{1:2}]) ~= 2 ...
        || ~all([args{1:2}] >= 1 & [args{1:2}] == fix([args{1:2}]))
      error('graphics:layout', 'The rows and columns of tiledlayout must be positive whole numbers.');
    end
    own.GridSize = double([args{1:2}]);
    own.TileArrangement = 'fixed';
    args = args(3:end);
  elseif mod(numel(args), 2) == 1
    own.TileArrangement = compat_property_name(char(args{1}), {'flow', 'vertical', 'horizontal'});
    if isempty(own.TileArrangement)
      error('graphics:layout', 'tiledlayout takes rows and columns, ''flow'', ''vertical'' or ''horizontal''.');
    end
    args = args(2:end);
  end
  fig = compat_figure_of(parent);
  nested = strcmp(get(parent, 'Type'), 'tiledlayout');
  if ~nested
    compat_clear_place(fig, [0, 0, 1, 1], true);
  end
  t = compat_bare_axes(fig, compat_grid_position([0, 1, 0, 1], [1, 1]), struct('kind', 'tiledlayout', ...
    'decoration', true, 'properties', own, 'draw', 'compat_check_layout', 'remove', 'compat_remove_layout', ...
    'added', compat_shared_fonts()));
  if nested
    compat_join_layout(t, parent, 1, [1, 1]);
  end
  if ~isempty(args)
    set(t, args{:});
  end
  varargout = repmat({t}, 1, nargout);
end
