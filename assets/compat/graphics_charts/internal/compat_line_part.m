function part = compat_line_part(x, y, z, color, p)
  % A line through the columns of x, y and z (which may be empty), broken after each, in the line style of p.
  gap = NaN(size(x, 2) > 1, size(x, 2));
  if ~isempty(gap) && ~isempty(x)
    x = [x; gap];
    y = [y; gap];
    if ~isempty(z)
      z = [z; gap];
    end
  end
  part = compat_part('line', x(:), y(:), z(:));
  part.key = struct('Color', color, 'LineStyle', p.LineStyle, 'LineWidth', p.LineWidth);
  part.pairs = {'Color', color, 'LineStyle', p.LineStyle, 'LineWidth', p.LineWidth};
end
