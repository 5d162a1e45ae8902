function varargout = pie3(varargin)
  % Pie chart in three dimensions, with the forms of pie.
  % p = pie3(...) gives each slice's bottom, side, top and text.
  % Example:
  %   pie3([3 1 2], [0 1 0]);
  [ax, shares, explode, labels] = compat_pie_slices('pie3', varargin);
  ax = compat_new_plot(ax);
  edges = pi / 2 + 2 * pi * [0, cumsum(shares)];
  height = 0.35;
  handles = cell(4, numel(shares));
  for k = 1:numel(shares)
    arc = linspace(edges(k), edges(k + 1), 4 + ceil(100 * shares(k)))';
    out = [cos((edges(k) + edges(k + 1)) / 2), sin((edges(k) + edges(k + 1)) / 2)];
    centre = 0.1 * explode(k) * out;
    x = centre(1) + [0; cos(arc); 0];
    y = centre(2) + [0; sin(arc); 0];
    level = zeros(size(x));
    handles{1, k} = patch(ax, x, y, level, k);
    handles{2, k} = surface(ax, [x, x], [y, y], [level, level + height], k + [level, level], 'MeshStyle', 'column');
    handles{3, k} = patch(ax, x, y, level + height, k);
    set([handles{2:3, k}], 'Annotation', struct('LegendInformation', struct('IconDisplayStyle', 'off')));
    compat_field_mark(handles{1, k}, 'lid', -1);
    compat_field_mark(handles{3, k}, 'lid', 1);
    % A label at the front goes below the rim, and one at the back above it.
    place = centre + 1.25 * out;
    handles{4, k} = text(ax, place(1), place(2), height * (0.5 + 0.6 * out * [0.61; 0.79]), labels{k}, ...
      'HorizontalAlignment', 'center');
  end
  if ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    set(ax, 'XLim', [-1.1, 1.1], 'YLim', [-1.1, 1.1], 'ZLim', [0, height], 'DataAspectRatio', [1, 1, 1]);
    view(ax, 3);
    axis(ax, 'off');
  end
  varargout = compat_chart_outputs(nargout, [handles{:}]);
end
