function nmcp_scene(fig, base)
  % Writes a figure's objects, depth first, for the server to describe: their
  % texts to base.json, and each of their arrays to base.bin, as doubles that
  % give its count, rows and columns, and then its values.
  file = fopen([base, '.bin'], 'w');
  try
    objects = nmcp_visit(fig, 0, file, {});
  catch failure
    fclose(file);
    rethrow(failure);
  end
  fclose(file);
  file = fopen([base, '.json'], 'w');
  fprintf(file, '%s', jsonencode(objects));
  fclose(file);
end

function objects = nmcp_visit(h, depth, file, objects)
  object = struct('Type', get(h, 'Type'), 'Depth', depth);
  if depth > 0 && ~strcmp(object.Type, 'axes') && strcmp(get(h, 'Visible'), 'off')
    return
  end
  if strcmp(object.Type, 'hggroup') && nmcp_octave()
    object.Type = nmcp_octave_group(h);
  end
  texts = {};
  arrays = {};
  children = [];
  switch object.Type
    case 'figure'
      texts = {'Name'};
      arrays = {'Position', 'Number'};
      children = nmcp_children(h);
    case 'tiledlayout'
      % Its axes are children of the figure too.
      object.Title = nmcp_label(h, 'Title');
    case 'axes'
      if any(strcmpi(get(h, 'Tag'), {'legend', 'colorbar'}))
        return
      end
      object.Title = nmcp_label(h, 'Title');
      object.XLabel = nmcp_label(h, 'XLabel');
      object.YLabel = nmcp_label(h, 'YLabel');
      object.ZLabel = nmcp_label(h, 'ZLabel');
      object.Legend = nmcp_legend_of(h);
      object.Nelson = ~nmcp_octave();
      texts = {'Visible', 'Units', 'XScale', 'YScale', 'ZScale', 'XDir', 'YDir', 'ZDir', 'DataAspectRatioMode', 'PlotBoxAspectRatioMode'};
      arrays = {'Position', 'XLim', 'YLim', 'ZLim', 'View', 'DataAspectRatio', 'Color'};
      if nmcp_octave()
        arrays{end + 1} = 'PlotBoxAspectRatio';
      else
        texts = [texts, {'XTickMode', 'XTickLabelMode', 'YTickMode', 'YTickLabelMode'}];
        arrays = [arrays, {'DataLimits', 'CameraPosition', 'CameraTarget'}];
      end
      children = get(h, 'Children');
    case 'hggroup'
      texts = {'DisplayName'};
      children = get(h, 'Children');
    case 'line'
      texts = {'DisplayName', 'LineStyle', 'Marker'};
      arrays = {'XData', 'YData', 'ZData', 'Color'};
    case {'scatter', 'stem', 'stairs', 'quiver', 'errorbar', 'area', 'bar', 'histogram'}
      texts = {'DisplayName'};
      arrays = {'XData', 'YData'};
      if isprop(h, 'ZData')
        arrays{end + 1} = 'ZData';
      end
    case 'patch'
      texts = {'DisplayName'};
      arrays = {'Vertices', 'Faces'};
    case {'surface', 'contour'}
      arrays = {'XData', 'YData', 'ZData'};
    case 'image'
      arrays = {'XData', 'YData', 'CData'};
  end
  for k = 1:numel(texts)
    object.(texts{k}) = get(h, texts{k});
  end
  object.Arrays = arrays;
  for k = 1:numel(arrays)
    values = get(h, arrays{k});
    if ischar(values)
      values = [];
    elseif numel(values) > 2e7
      error('its data has over 20 million values');
    end
    fwrite(file, [numel(values); size(values, 1); size(values, 2); double(values(:))], 'double');
  end
  objects{end + 1} = object;
  if nmcp_octave()
    children = flipud(children(:));
  end
  for k = 1:numel(children)
    objects = nmcp_visit(children(k), depth + 1, file, objects);
  end
end

function text = nmcp_label(h, name)
  text = '';
  object = get(h, name);
  if ~isempty(object)
    text = get(object, 'String');
  end
end

function entries = nmcp_legend_of(ax)
  entries = {};
  if nmcp_octave()
    if isprop(ax, '__legend_handle__') && ishghandle(get(ax, '__legend_handle__'))
      entries = cellstr(get(get(ax, '__legend_handle__'), 'String'));
    end
    return
  end
  % Nelson's legend is another axes, which keeps what it was asked for.
  peers = nmcp_children(ancestor(ax, 'figure'));
  for k = 1:numel(peers)
    if strcmp(get(peers(k), 'Tag'), 'legend')
      request = get(peers(k), 'UserData');
      if isstruct(request) && isequal(request.handle, ax)
        entries = request.args;
      end
    end
  end
end

function kind = nmcp_octave_group(h)
  % Octave's charts are groups, told apart by the properties that it adds to them.
  kinds = {'contourmatrix', 'contour'; 'barwidth', 'bar'; 'areagroup', 'area'; 'ldata', 'errorbar'; 'udata', 'quiver'; ...
    'baseline', 'stem'; 'sizedata', 'scatter'; 'xdata', 'stairs'; 'type', 'hggroup'};
  kind = kinds{find(cellfun(@(name) isprop(h, name), kinds(:, 1)), 1), 2};
  if strcmp(kind, 'bar') && get(h, 'barwidth') == 1
    kind = 'histogram';
  end
end
