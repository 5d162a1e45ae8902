function pairs = compat_back_edges(ax, state)
  % The native pairs of a line along the edges of the three far walls of an axes that is seen at an angle.
  angles = get(ax, 'View', 'native') * pi / 180;
  towards = [sin(angles(1)), -cos(angles(1)), sin(angles(2))];
  % Each row is a corner, with 1 where it is on the near side.
  path = [0 0 0; 1 0 0; 1 1 0; 0 1 0; 0 0 0; 0 0 1; 0 1 1; 0 1 0; 0 0 0; 1 0 0; 1 0 1; 0 0 1];
  letters = 'XYZ';
  pairs = {'Color', get(ax, 'XColor', 'native'), 'LineWidth', get(ax, 'LineWidth', 'native')};
  for k = 1:3
    limits = state.(letters(k)).shown.Lim;
    if (towards(k) < 0) ~= strcmp(get(ax, [letters(k), 'Dir'], 'native'), 'reverse')
      limits = limits([2 1]);
    end
    pairs = [pairs, {[letters(k), 'Data'], limits(1 + path(:, k)')}];
  end
end
