function varargout = subplot(varargin)
  % Make an axes in a grid, or make it the current one.
  % subplot(m, n, p) and subplot(mnp) take place p of m rows and n columns, counted along the rows. With several
  % places in p, the axes spans them. Axes that it would overlap are deleted.
  % subplot(111) leaves the figure as it is, and has the next plot replace it.
  % subplot(m, n, p, 'replace') always makes a new one, and subplot(m, n, p, ax) moves ax there.
  % subplot('Position', [left bottom width height]) takes any place, and subplot(ax) makes ax current.
  % ax = subplot(..., name, value) sets properties of the axes.
  % Example:
  %   subplot(2, 2, [1 2]);
  %   plot(1:3);
  %   subplot(223);
  %   plot(3:-1:1);
  args = varargin;
  if numel(args) == 1 && isa(args{1}, 'graphics_object')
    axes(args{1});
    varargout = repmat(args, 1, nargout);
    return
  elseif numel(args) == 1 && isequal(args{1}, 111) && nargout == 0
    compat_field_mark(gcf(), 'clearNext', true);
    return
  end
  [args, parent] = compat_take_pair(args, 'Parent');
  if isempty(parent)
    fig = compat_next_figure();
  else
    fig = compat_figure_of(parent);
  end
  [position, span, grid, args] = compat_subplot_place(args);
  ax = [];
  replace = false;
  if mod(numel(args), 2) == 1 && ~isstruct(args{1})
    if isa(args{1}, 'graphics_object')
      ax = args{1};
    elseif any(strcmpi(args{1}, {'replace', 'align', 'v6'}))
      replace = strcmpi(args{1}, 'replace');
    else
      error('graphics:subplot', 'After its place, subplot takes ''replace'', an axes, or pairs of a name and a value.');
    end
    args = args(2:end);
  end
  placing = ~isempty(ax);
  if ~placing
    ax = compat_clear_place(fig, position, replace);
    placing = isempty(ax);
  end
  if isempty(ax)
    ax = axes('Parent', fig);
  end
  if placing
    set(ax, 'native', 'Position', position);
    if ~isempty(span)
      compat_note_place(ax, span, grid);
    end
  end
  set(fig, 'native', 'CurrentAxes', ax);
  if ~isempty(args)
    set(ax, args{:});
  end
  varargout = repmat({ax}, 1, nargout);
end
