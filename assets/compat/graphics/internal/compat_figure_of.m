function h = compat_figure_of(h)
  % The figure that holds an object.
  while ~isempty(h) && ~isgraphics(h, 'figure')
    h = get(h, 'Parent', 'native');
  end
end
