function fig = compat_next_figure()
  % The current figure, cleared if subplot(111) asked for that. Nelson's NextPlot cannot tell: it starts as 'replace'.
  fig = gcf();
  if compat_take_clear_next(fig)
    clf(fig);
  end
end
