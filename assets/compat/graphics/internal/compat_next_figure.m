function fig = compat_next_figure()
  % The current figure, cleared if subplot(111) asked for that. Nelson's NextPlot cannot tell: it starts as 'replace'.
  fig = gcf();
  state = compat_state(fig);
  if isfield(state, 'clearNext')
    compat_state(fig, rmfield(state, 'clearNext'));
    clf(fig);
  end
end
