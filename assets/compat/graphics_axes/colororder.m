function varargout = colororder(varargin)
  % Choose or read the colours that series take in turn, in a figure or an axes.
  % colororder(colors) takes rows of red, green and blue, a list of names, or 'default', 'gem' or 'gem12'.
  % colororder(target, colors) is for one figure or axes, and colors = colororder reads them.
  % What is already plotted in the old colours takes the new ones.
  % Example:
  %   colororder({'#8040E6', 'k'});
  %   plot([1 2; 3 5]);
  args = varargin;
  if nargin > 0 && isa(args{1}, 'graphics_object')
    target = args{1};
    args = args(2:end);
  else
    target = gcf();
  end
  if ~isempty(args)
    order = [];
    if (ischar(args{1}) && size(args{1}, 1) == 1) || (isa(args{1}, 'string') && isscalar(args{1}))
      order = compat_palette(char(args{1}));
    end
    if isempty(order)
      order = compat_color_list(args{1});
    end
    panels = target;
    if isgraphics(target, 'figure')
      panels = compat_children(target);
    else
      state = compat_state(target);
      state.defaults.axes.colororder = order;
      compat_state(target, state);
    end
    if isgraphics(target, 'figure')
      compat_set_default(target, 'DefaultAxesColorOrder', order);
    end
    for k = 1:numel(panels)
      if compat_is_plot_axes(panels(k))
        compat_recolor(panels(k), order);
      end
    end
  end
  varargout = {};
  if nargout > 0 || isempty(args)
    if isgraphics(target, 'figure')
      varargout = {compat_get_default(target, 'DefaultAxesColorOrder')};
    else
      varargout = {get(target, 'ColorOrder', 'native')};
    end
  end
end
