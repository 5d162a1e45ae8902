function spy(varargin)
  % Pattern of the nonzero elements of a matrix.
  % spy(S), spy(S, lineSpec), spy(S, markerSize), spy(S, lineSpec, markerSize)
  % Example:
  %   spy(eye(8) + diag(ones(1, 7), 1), 'r', 12);
  call = compat_chart_call('spy', varargin, compat_line_defaults('Marker', '.', 'LineStyle', 'none'), {});
  compat_chart_count(call, 1:2, 'the matrix, and at most a line specification and a size');
  [rows, columns] = size(call.data{1});
  [i, j] = find(call.data{1});
  ax = compat_chart_axes(call.ax, 'on');
  p = call.values;
  if numel(call.data) == 2
    p.MarkerSize = call.data{2};
  elseif strcmp(p.Marker, '.')
    p.MarkerSize = max(4, min(14, round(4.5 * min(compat_axes_pixels(ax)) / (max(rows, columns) + 1))));
  end
  if isempty(p.Color)
    p.Color = compat_next_color(ax);
  end
  pairs = [fieldnames(p), struct2cell(p)]';
  line('Parent', ax, 'XData', j, 'YData', i, pairs{:});
  set(ax, 'XLim', [0, columns + 1], 'YLim', [0, rows + 1], 'YDir', 'reverse', 'DataAspectRatio', [1, 1, 1]);
  xlabel(ax, sprintf('nz = %d', numel(i)));
end
