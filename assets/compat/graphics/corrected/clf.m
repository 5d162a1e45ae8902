function varargout = clf(varargin)
  % Clear a figure.
  % clf or clf(fig) deletes its contents. clf('reset') or clf(fig, 'reset') also resets its colours and name.
  % Example:
  %   plot(1:3);
  %   clf();
  args = varargin;
  if nargin > 0 && (isnumeric(args{1}) || isa(args{1}, 'graphics_object'))
    fig = compat_handle(args{1});
    args = args(2:end);
  else
    fig = gcf();
  end
  if ~isscalar(fig) || ~isgraphics(fig, 'figure') || numel(args) > 1 || (~isempty(args) && ~strcmpi(args{1}, 'reset'))
    error('graphics:option', 'clf: the inputs may be one figure and ''reset''.');
  end
  compat_take_clear_next(fig);
  set(fig, 'native', 'CurrentAxes', []);
  delete(compat_children(fig));
  if ~isempty(args)
    state = compat_state(fig);
    state.defaults = struct();
    compat_state(fig, state);
    set(fig, 'native', 'Color', [0.94 0.94 0.94], 'Name', '', 'Tag', '', ...
      'Colormap', get(groot(), 'DefaultFigureColormap', 'native'));
  end
  varargout = {};
  if nargout > 0
    varargout = {fig};
  end
end
