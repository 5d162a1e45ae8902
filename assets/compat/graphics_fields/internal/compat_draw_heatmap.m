function compat_draw_heatmap(ax)
  % Take in the properties that were set on a heatmap, and draw its cells, rulers and colour bar.
  state = compat_state(ax);
  [p, shown] = compat_heatmap_data(state.properties, state.changed);
  [rows, columns] = size(shown);
  if any(strcmp(state.changed, 'ColorLimits'))
    set(ax, 'native', 'CLim', double(p.ColorLimits));
  end
  delete(get(ax, 'Children', 'native'));
  set(ax, 'native', 'Colormap', p.Colormap, 'XLim', [0.5, columns + 0.5], 'YLim', [0.5, rows + 0.5], ...
    'YDir', 'reverse', 'XTick', 1:columns, 'YTick', 1:rows, 'XTickLabel', p.XDisplayLabels, ...
    'YTickLabel', p.YDisplayLabels, 'TickLength', [0 0], 'TickLabelInterpreter', 'none', 'Box', 'on', ...
    'XColor', p.FontColor, 'YColor', p.FontColor);
  % The values live on a child, where the colour scale of the axes looks for them.
  cells = __hggroup__('native', 'Parent', ax, 'AutoParent', 'off');
  set(ax, 'native', 'Children', cells);
  compat_state(cells, struct('decoration', true, 'crange', compat_finite_range(shown), 'shown', shown, ...
    'finish', 'compat_finish_heatmap', 'stage', 4));
  p.ColorLimits = compat_color_limits(ax);
  changed = state.changed;
  [state.properties, state.changed] = deal(p, {});
  compat_state(ax, state);
  for name = {'Title', 'XLabel', 'YLabel'}
    if any(strcmp(changed, name{1}))
      feval(lower(name{1}), ax, p.(name{1}));
    end
  end
  if strcmp(p.ColorbarVisible, 'off')
    colorbar(ax, 'off');
  elseif isempty(compat_colorbar_of(ax))
    colorbar(ax);
  end
end
