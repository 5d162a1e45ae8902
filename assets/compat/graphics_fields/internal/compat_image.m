function h = compat_image(args, mapping)
  % The work of image and imagesc, whose CDataMapping is mapping.
  [ax, data, pairs] = compat_field_arguments(args);
  limits = [];
  if strcmp(mapping, 'scaled')
    if any(numel(data) == [2 4])
      limits = data{end};
      data = data(1:end - 1);
    elseif mod(numel(pairs), 2) == 1 && isnumeric(pairs{end})
      limits = pairs{end};
      pairs = pairs(1:end - 1);
    end
  end
  if ~any(numel(data) == [0 1 3]) || (isempty(data) && isempty(pairs))
    error('graphics:data', 'An image takes C, or x, y and C, and then properties.');
  end
  values = struct('XData', [], 'YData', [], 'CData', [], 'CDataMapping', mapping, 'AlphaData', 1, ...
    'AlphaDataMapping', 'none', 'Interpolation', 'nearest', 'XDataMode', 'auto', 'YDataMode', 'auto');
  given = {};
  if ~isempty(data)
    given = {'CData', data{end}};
    ax = compat_new_plot(ax);
    if ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
      set(ax, 'native', 'YDir', 'reverse', 'Box', 'on', 'Layer', 'top');
    end
  elseif isempty(ax)
    ax = gca();
  end
  if numel(data) == 3
    given = [given, {'XData', compat_axis_values(ax, 'X', data{1}), 'YData', compat_axis_values(ax, 'Y', data{2})}];
  end
  h = compat_field(ax, 'image', values, 'compat_draw_image', [given, pairs]);
  if ~isempty(limits)
    clim(ax, limits);
  end
end
