function varargout = axes(varargin)
  % Make an axes, or make one current.
  % axes, axes(fig) or axes(name, value, ...) make one, and axes(ax) makes ax current.
  % axes('native', ...) is Nelson's own.
  % Example:
  %   ax = axes('position', [0.2 0.2 0.6 0.6], 'box', 'on');
  pairs = varargin;
  if nargin > 0 && ischar(pairs{1}) && strcmp(pairs{1}, 'native')
    varargout = {builtin('axes', pairs{2:end})};
    return
  end
  if nargin == 1 && isgraphics(pairs{1}, 'axes') && compat_is_plot_axes(pairs{1})
    ax = pairs{1};
    set(figure(compat_figure_of(ax)), 'native', 'CurrentAxes', ax);
  elseif nargin == 1 && isgraphics(pairs{1}, 'axes') && ~isfield(compat_state(pairs{1}), 'decoration')
    ax = pairs{1};
    set(compat_figure_of(ax), 'native', 'CurrentAxes', ax);
  else
    if nargin > 0 && (isnumeric(pairs{1}) || isa(pairs{1}, 'graphics_object'))
      pairs = [{'Parent'}, pairs];
    end
    pairs = compat_set_pairs(pairs, 1);
    given = find(strcmpi(pairs(1:2:end), 'Parent'));
    if isempty(given)
      fig = gcf();
    else
      fig = compat_figure_of(compat_handle(pairs{2 * given(end)}));
      pairs([2 * given - 1, 2 * given]) = [];
    end
    looks = compat_axes_looks();
    % With a Position of its own, an axes with no labels does not swell to fill the figure.
    ax = builtin('axes', fig, looks{:}, 'Position', [0.13 0.11 0.775 0.815]);
    compat_constructed(ax, [compat_defaults(fig, 'axes'), pairs], []);
  end
  varargout = {};
  if nargout > 0
    varargout = {ax};
  end
end
