function varargout = plotmatrix(varargin)
  % Grid of scatter charts: each column of Y against each column of X.
  % plotmatrix(X, Y); plotmatrix(X) draws X against itself, with histograms on the diagonal.
  % [points, panels, whole, histograms] = plotmatrix(ax, ..., lineSpec); whole is the axes that takes the title.
  % Example:
  %   plotmatrix([sin(1:40); cos(1:40); 1:40]');
  call = compat_chart_call('plotmatrix', varargin, compat_line_defaults('Marker', '.', 'LineStyle', 'none'), {});
  compat_chart_count(call, 1:2, 'X, or X and Y');
  X = double(call.data{1});
  Y = double(call.data{end});
  if size(X, 1) ~= size(Y, 1) || size(X, 2) * size(Y, 2) > 100
    compat_chart_error('plotmatrix', 'X and Y must have the same rows, and give at most 100 panels.');
  end
  host = compat_new_plot(call.ax);
  p = call.values;
  if isempty(p.Color)
    p.Color = compat_next_color(host);
  end
  pairs = [fieldnames(p), struct2cell(p)]';
  shape = [size(Y, 2), size(X, 2)];
  [column, row] = meshgrid(1:shape(2), 1:shape(1));
  cells = [(column(:) - 0.98) / shape(2), (shape(1) - row(:) + 0.02) / shape(1), ...
    repmat(0.96 ./ shape([2, 1]), numel(row), 1)];
  set(host, 'XColor', 'none', 'XTick', []);
  panels = compat_panels(host, cells);
  points = cell(size(panels));
  histograms = {};
  for k = 1:numel(panels)
    x = X(:, column(k));
    y = Y(:, row(k));
    diagonal = numel(call.data) == 1 && row(k) == column(k);
    points{k} = line('Parent', panels{k}, 'XData', x, 'YData', y, pairs{:}, 'Visible', ~diagonal);
    limits = [min(x), max(x); min(y), max(y)];
    limits = limits + max(0.08 * (limits(:, 2) - limits(:, 1)), limits(:, 1) == limits(:, 2)) * [-1, 1];
    set(panels{k}, 'Box', 'on', 'NextPlot', 'add', 'XLim', limits(1, :));
    if diagonal
      histograms{end + 1} = histogram(panels{k}, x, 'FaceColor', p.Color);
      set(panels{k}, 'YTick', []);
    else
      set(panels{k}, 'YLim', limits(2, :));
    end
    if row(k) < shape(1)
      set(panels{k}, 'XTickLabel', []);
    end
    if column(k) > 1
      set(panels{k}, 'YTickLabel', []);
    end
    compat_adopt_panel(panels{k}, host, cells(k, :), false);
  end
  compat_state(host, compat_merged(compat_state(host), struct('inset', [40, 25, 0, 0])));
  varargout = compat_chart_outputs(nargout, reshape([points{:}], shape), reshape([panels{:}], shape), host, ...
    [histograms{:}]);
end
