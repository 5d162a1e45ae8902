function boxes = compat_bar_boxes(state, p)
  % A column for each bar of a series of bar3 or bar3h, with its two ends along x, then y, then z.
  half = state.sides / 2;
  data = {p.YData, p.ZData};
  [places, values] = deal(data{1 + state.lying}, data{2 - state.lying});
  boxes = [p.XData - half(1); p.XData + half(1); places - half(2); places + half(2); state.below; state.below + values];
  if state.lying
    boxes = boxes([1 2 5 6 3 4], :);
  end
end
