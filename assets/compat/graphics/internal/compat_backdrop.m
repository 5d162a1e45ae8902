function backdrop = compat_backdrop(fig)
  % Put an axes in the colour of a figure behind all others, since Nelson saves every figure on white.
  % For white, and for the grey that a figure starts with, there is none: backdrop is [].
  backdrop = [];
  colour = get(fig, 'Color', 'native');
  if isnumeric(colour) && ~all(colour == 0.94) && ~all(colour == 1)
    current = get(fig, 'CurrentAxes', 'native');
    children = compat_children(fig);
    backdrop = axes('native', fig, 'Position', [-0.1 -0.1 1.2 1.2], 'Color', colour, 'XTick', [], 'YTick', []);
    set(fig, 'native', 'Children', [backdrop; children], 'CurrentAxes', current);
  end
end
