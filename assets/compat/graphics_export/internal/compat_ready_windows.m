function compat_ready_windows(ready)
  % Keep the figures as they are for the time of painting, so that a window of plain Nelson shows what saveas writes.
  % With false, take that back, so that they can be changed again.
  persistent kept
  for k = 1:size(kept, 1)
    if isgraphics(kept{k, 1})
      compat_end_paint(kept{k, 1}, kept{k, 2});
    end
  end
  kept = cell(0, 2);
  figures = get(groot(), 'Children', 'native');
  for k = 1:numel(figures) * ready
    saved = compat_begin_paint(figures(k));
    kept = [kept; {figures(k), saved}];
  end
  builtin('drawnow');
end
