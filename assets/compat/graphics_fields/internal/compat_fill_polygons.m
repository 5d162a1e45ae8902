function h = compat_fill_polygons(name, args, dimensions)
  % The work of fill and fill3: a patch for each column of each group of coordinates and a colour.
  [ax, args] = compat_axes_argument(args);
  groups = {};
  while numel(args) > dimensions && ~ischar(args{1}) && ~isa(args{1}, 'string') && ~isstruct(args{1})
    groups{end + 1} = args(1:dimensions + 1);
    args = args(dimensions + 2:end);
  end
  if isempty(groups)
    error('graphics:data', [name, ' takes the coordinates of the corners and then a colour, such as ''r''.']);
  end
  ax = compat_new_plot(ax);
  if dimensions == 3
    compat_view_3d(ax);
  elseif isgraphics(ax, 'axes') && ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    set(ax, 'native', 'Box', 'on');
  end
  made = {};
  for k = 1:numel(groups)
    data = groups{k};
    count = 1;
    for j = 1:dimensions
      if ~isvector(data{j})
        count = max(count, size(data{j}, 2));
      end
    end
    color = data{end};
    for column = 1:count
      one = data;
      for j = 1:dimensions + 1
        if count > 1 && ~isvector(data{j}) && size(data{j}, 2) == count
          one{j} = data{j}(:, column, :);
        end
      end
      if count > 1 && isnumeric(color) && isrow(color) && numel(color) == count ...
          && ~(count == 3 && all(color >= 0 & color <= 1))
        one{end} = color(column);
      end
      made{end + 1} = compat_patch(ax, one, args);
    end
  end
  h = vertcat(made{:});
end
