function varargout = plotyy(varargin)
  % Plot two series, each against a y axis of its own.
  % [axes, h1, h2] = plotyy(x1, y1, x2, y2), and after those one function for both, or one for each, such as 'semilogy'
  % Example:
  %   plotyy(1:3, [1 2 4], 1:3, [300 100 200]);
  [ax, args] = compat_axes_argument(varargin);
  if numel(args) < 4 || numel(args) > 6
    error('graphics:data', 'plotyy: the inputs are x1, y1, x2, y2, and up to two plotting functions.');
  end
  plots = [args(5:end), {'plot'}];
  if numel(args) < 6
    plots = plots([1 1]);
  end
  ax = compat_new_plot(ax);
  fig = compat_figure_of(ax);
  set(figure(fig), 'native', 'CurrentAxes', ax);
  h1 = feval(plots{1}, args{1:2});
  order = get(ax, 'ColorOrder', 'native');
  overlay = compat_add_overlay(ax);
  set(ax, 'native', 'ColorOrder', order);
  set(overlay, 'native', 'ColorOrder', circshift(order, -numel(h1), 1));
  set(fig, 'native', 'CurrentAxes', overlay);
  h2 = feval(plots{2}, args{3:4});
  set(fig, 'native', 'CurrentAxes', ax);
  if numel(h1) > 1 || numel(h2) > 1
    set([ax; overlay], 'native', 'YColor', [0.15 0.15 0.15]);
  end
  results = {[ax, overlay], h1, h2};
  varargout = results(1:nargout);
end
