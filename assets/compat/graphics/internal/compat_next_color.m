function rgb = compat_next_color(ax)
  % The colour of the next series in an axes, whose place in its ColorOrder moves on.
  order = get(ax, 'ColorOrder', 'native');
  k = mod(get(ax, 'ColorOrderIndex', 'native') - 1, size(order, 1)) + 1;
  rgb = order(k, :);
  set(ax, 'native', 'ColorOrderIndex', mod(k, size(order, 1)) + 1);
end
