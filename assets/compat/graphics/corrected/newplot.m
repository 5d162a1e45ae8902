function varargout = newplot(ax)
  % Prepare an axes for a new plot: unless it is held, clear it and reset its properties.
  % ax = newplot or newplot(ax). With two y axes, only the active side is cleared.
  % Example:
  %   ax = newplot();
  if nargin == 0 || isempty(ax)
    ax = gca();
  elseif isgraphics(ax, 'figure')
    ax = gca(ax);
  elseif ~isscalar(ax) || ~isgraphics(ax, 'axes')
    error('graphics:handle', 'newplot: the input must be one axes.');
  end
  state = compat_state(ax);
  owner = ax;
  if isfield(state, 'left') && isfield(compat_state(state.left), 'side')
    owner = state.left;
  end
  next = get(owner, 'NextPlot', 'native');
  if ~strcmp(next, 'add') && (isfield(state, 'side') || isfield(state, 'left'))
    side = compat_side(ax);
    compat_clear_axes(side);
    set(side, 'native', 'YLimMode', 'auto', 'YTickMode', 'auto', 'YTickLabelMode', 'auto', 'YScale', 'linear');
  elseif strcmp(next, 'replacechildren')
    compat_clear_axes(ax);
  elseif strcmp(next, 'replace')
    compat_reset_axes(ax);
  end
  varargout = {};
  if nargout > 0
    varargout = {ax};
  end
end
