function fig = compat_next_figure()
  % The current figure, cleared if its NextPlot asks for that.
  fig = gcf();
  next = get(fig, 'NextPlot', 'native');
  if strncmp(next, 'replace', 7)
    clf(fig);
    if strcmp(next, 'replace')
      set(fig, 'native', 'NextPlot', 'add');
    end
  end
end
