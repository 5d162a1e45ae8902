function compat_paint_bitmap(h, pixels, x, y, scene)
  % Add an image of Nelson's to h, for pixels whose edges are at the rising values x and y.
  % Nelson crops an image wrongly, and loses a row or a column on an axis that rises upward or leftward. So it gets
  % only what is in view, in samples no larger than the screen's.
  edges = {x, y};
  [index, shown] = deal(cell(1, 2), cell(1, 2));
  for k = 1:2
    whole = edges{k}([1, end]);
    count = numel(edges{k}) - 1;
    shown{k} = [max(whole(1), scene.limits(k, 1)), min(whole(2), scene.limits(k, 2))];
    samples = count * ceil(scene.pixels(k) / count);
    middles = shown{k}(1) + ((1:samples) - 0.5) / samples * (shown{k}(2) - shown{k}(1));
    index{k} = min(max(ceil((middles - whole(1)) / (whole(2) - whole(1)) * count), 1), count);
  end
  __image__('native', 'Parent', h, 'CData', pixels(index{2}, index{1}, :), 'XData', shown{1}, 'YData', shown{2});
end
