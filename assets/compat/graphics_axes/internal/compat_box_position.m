function position = compat_box_position(ax)
  % The part of the Position of a flat axes that its box fills. For any other axes, the whole Position.
  position = get(ax, 'Position', 'native');
  if ~isequal(get(ax, 'View', 'native'), [0 90]) || ~compat_has_rulers(ax, compat_state(ax))
    return
  end
  ends = [get(ax, 'XLim', 'native'); get(ax, 'YLim', 'native')];
  logs = strcmp({get(ax, 'XScale', 'native'), get(ax, 'YScale', 'native')}, 'log');
  pixels = compat_axes_pixels(ax);
  share = compat_box_pixels(ax, pixels, compat_drawn_spans(ends, logs)) ./ pixels;
  if any(share < 0.995)
    position = [position(1:2) + position(3:4) .* (1 - share) / 2, position(3:4) .* share];
  end
end
