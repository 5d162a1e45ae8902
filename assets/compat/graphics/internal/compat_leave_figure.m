function compat_leave_figure(h)
  % Take an object that is being deleted out of its figure, which may end it.
  fig = compat_figure_of(h);
  rest = compat_children(fig);
  rest = rest(~(rest == h));
  if isequal(get(fig, 'CurrentAxes', 'native'), h)
    next = [];
    for k = 1:numel(rest)
      if compat_is_plot_axes(rest(k))
        next = rest(k);
      end
    end
    set(fig, 'native', 'CurrentAxes', next);
  end
  % Nelson does the rest by itself, but for figure 1, whose handle of 0 it takes for no parent.
  if get(fig, 'Number', 'native') == 1
    set(fig, 'native', 'Children', rest);
  end
end
