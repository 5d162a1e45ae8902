function lettered = compat_lettering(fig, measured)
  % Draw what depends on the final layout of a figure: labels, texts that Nelson cannot draw alone, and legends.
  % measured is what compat_layout gave last. lettered is the like, for all axes but legends.
  lettered = {};
  canvas = compat_canvas(fig);
  found = compat_figure_axes(fig);
  compat_raise_overlays(fig, found);
  for one = found
    ax = one{1}.handle;
    if strcmp(one{1}.kind, 'legend')
      compat_paint_legend(ax, canvas);
      continue
    end
    [frame, texts] = compat_known_texts(ax, canvas, measured);
    lettered{end + 1} = struct('handle', ax, 'frame', frame, 'texts', texts);
    [runs, points] = compat_free_runs(ax, frame);
    turned = struct();
    for k = 1:numel(texts)
      runs = [runs, texts(k).runs];
      points = [points; texts(k).points];
      if ~isempty(texts(k).runs) && endsWith(texts(k).role, 'TickLabel')
        turned.(texts(k).role) = get(ax, texts(k).role, 'native');
      end
    end
    labels = compat_native(ax, {'Title', 'XLabel', 'YLabel', 'ZLabel'});
    for k = find(~cellfun('isempty', labels))
      set(labels{k}, 'native', 'Visible', 'off');
    end
    compat_letter(ax, compat_text_parts(frame, runs, points));
    if ~isempty(fieldnames(turned))
      state = compat_state(ax);
      state.turned = turned;
      compat_state(ax, state);
      for name = fieldnames(turned)'
        set(ax, 'native', name{1}, {''});
      end
    end
  end
end
