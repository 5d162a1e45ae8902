function varargout = heatmap(varargin)
  % Show a matrix, or a summary of a table, as coloured cells with their values.
  % heatmap(C), heatmap(xvalues, yvalues, C), heatmap(T, xvar, yvar), heatmap(T, xvar, yvar, 'ColorVariable', cvar)
  % heatmap(..., name, value), heatmap(parent, ...), h = heatmap(...)
  % Its properties include Title, XLabel, YLabel, Colormap, ColorLimits, ColorScaling, CellLabelFormat,
  % CellLabelColor, XDisplayLabels, XDisplayData, GridVisible and ColorbarVisible.
  % Example:
  %   heatmap({'a', 'b', 'c'}, {'x', 'y'}, [1 2 3; 4 5 6], 'Title', 'Counts');
  args = varargin;
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    figure(ancestor(args{1}, 'figure'));
    args = args(2:end);
  end
  share = (0:255)' / 255;
  values = struct('ColorData', [], 'XData', [], 'YData', [], 'Title', '', 'XLabel', '', 'YLabel', '', ...
    'XDisplayData', [], 'YDisplayData', [], 'XDisplayLabels', [], 'YDisplayLabels', [], 'ColorDisplayData', [], ...
    'Colormap', (1 - share) * [0.9 0.9447 0.9741] + share * [0 0.447 0.741], 'ColorLimits', [0 1], ...
    'ColorScaling', 'scaled', 'ColorbarVisible', 'on', 'GridVisible', 'on', 'CellLabelFormat', '%0.4g', ...
    'CellLabelColor', 'auto', 'FontColor', [0.15 0.15 0.15], 'MissingDataColor', [0.15 0.15 0.15], ...
    'MissingDataLabel', 'NaN', 'Interpreter', 'tex');
  if ~isempty(args) && istimetable(args{1})
    args{1} = timetable2table(args{1}, 'ConvertRowTimes', false);
  end
  if numel(args) >= 3 && istable(args{1})
    [options, pairs] = deal(struct(), {});
    rest = compat_set_pairs(args(4:end), 1);
    for k = 1:2:numel(rest)
      name = compat_property_name(char(rest{k}), {'ColorVariable', 'ColorMethod'});
      if isempty(name)
        pairs = [pairs, rest(k:k + 1)];
      else
        options.(name) = compat_property_value(name, rest{k + 1});
      end
    end
    [values.ColorData, values.XData, values.YData, labels] = compat_heatmap_table(args{1:3}, options);
    pairs = [{'Title', labels{1}, 'XLabel', labels{2}, 'YLabel', labels{3}}, pairs];
  elseif numel(args) >= 3 && ~ischar(args{2}) && ~(isa(args{2}, 'string') && isscalar(args{2}) && isnumeric(args{1}))
    [values.XData, values.YData, values.ColorData] = args{1:3};
    pairs = args(4:end);
  elseif ~isempty(args)
    [values.ColorData, pairs] = deal(args{1}, args(2:end));
  end
  values.ColorData = compat_field_values('The data of a heatmap', values.ColorData);
  if isempty(values.ColorData) || ndims(values.ColorData) > 2
    error('graphics:data', 'heatmap takes a matrix, x and y values and a matrix, or a table and two variables.');
  end
  values = compat_heatmap_data(values, {});
  ax = gca();
  cla(ax, 'reset');
  state = compat_state(ax);
  [state.kind, state.properties, state.draw, state.changed] = deal('heatmap', values, 'compat_draw_heatmap', {});
  compat_state(ax, state);
  compat_draw_heatmap(ax);
  if ~isempty(pairs)
    set(ax, pairs{:});
  end
  if nargout > 0
    varargout = {ax};
  end
end
