function varargout = voronoi(varargin)
  % Voronoi diagram: the borders of the regions that are nearest to each point.
  % voronoi(x, y), voronoi(x, y, triangles), h = voronoi(ax, ..., lineSpec) gives the points and the borders.
  % [vx, vy] = voronoi(...) draws nothing, and gives a column with the two ends of each border.
  % Example:
  %   voronoi([0 2 1 1 3], [0 0 1 3 2]);
  [ax, data, spec] = compat_field_arguments(varargin);
  if ~any(numel(data) == [2, 3]) || numel(data{1}) ~= numel(data{2}) || numel(data{1}) < 3
    compat_chart_error('voronoi', 'give x and y of one length, for three points or more.');
  end
  [x, y] = deal(double(data{1}(:)), double(data{2}(:)));
  if numel(data) == 2
    data{3} = delaunay(x, y);
  end
  T = data{3};
  z = complex(x, y);
  [a, b] = deal(z(T(:, 2)) - z(T(:, 1)), z(T(:, 3)) - z(T(:, 1)));
  centres = repmat(z(T(:, 1)) + a .* b .* conj(a - b) ./ (conj(a) .* b - a .* conj(b)), 3, 1);
  [from, to, opposite] = deal(T(:), reshape(T(:, [2, 3, 1]), [], 1), reshape(T(:, [3, 1, 2]), [], 1));
  [keys, order] = sort(min(from, to) * numel(z) + max(from, to));
  twin = keys(1:end - 1) == keys(2:end);
  outer = order(~[twin; false] & ~[false; twin]);
  % A side of the hull has one triangle, and its border runs outwards past all the points.
  side = z(to(outer)) - z(from(outer));
  outward = complex(0, -1) * side ./ abs(side) .* sign(imag(conj(side) .* (z(opposite(outer)) - z(from(outer)))));
  reach = abs(centres(outer) - z(from(outer))) + hypot(max(x) - min(x), max(y) - min(y));
  ends = [centres(order([twin; false])), centres(order([false; twin])); ...
    centres(outer), centres(outer) + reach .* outward].';
  if nargout == 2
    varargout = {real(ends), imag(ends)};
    return
  end
  ax = compat_new_plot(ax);
  gaps = NaN(1, size(ends, 2));
  spec = [spec, repmat({'b-'}, 1, isempty(spec))];
  h = plot(ax, x, y, 'b.', reshape([real(ends); gaps], [], 1), reshape([imag(ends); gaps], [], 1), spec{:});
  set(h(1), 'Color', get(h(2), 'Color'));
  if ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    margins = [-0.1, 0.1];
    set(ax, 'XLim', [min(x), max(x)] + margins * (max(x) - min(x)), 'YLim', [min(y), max(y)] + margins * (max(y) - min(y)));
  end
  varargout = compat_chart_outputs(nargout, h);
end
