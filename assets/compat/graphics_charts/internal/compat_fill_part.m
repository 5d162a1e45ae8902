function part = compat_fill_part(x, y, z, color, p)
  % A polygon for each column of x, y and z (which may be empty), as the Face and Edge properties of p describe them.
  % color stands for 'auto' and 'flat'.
  part = compat_part('fill', x, y, z);
  paints = {p.FaceColor, p.EdgeColor};
  paints(strcmp(paints, 'auto') | strcmp(paints, 'flat')) = {color};
  if p.EdgeAlpha == 0 || strcmp(p.LineStyle, 'none')
    paints{2} = 'none';
  elseif isnumeric(paints{2})
    paints{2} = 1 - (1 - paints{2}) * p.EdgeAlpha;
  end
  part.key = struct('FaceColor', paints{1}, 'EdgeColor', paints{2}, 'FaceAlpha', p.FaceAlpha);
  opacity = p.FaceAlpha;
  if ischar(paints{1})
    % Nelson fills a face of no colour with whatever it used last.
    paints{1} = [1, 1, 1];
    opacity = 0;
  end
  part.pairs = {'FaceAlpha', opacity, 'FaceColor', paints{1}, 'EdgeColor', paints{2}, 'LineStyle', p.LineStyle, ...
    'LineWidth', p.LineWidth};
end
