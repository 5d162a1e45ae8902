function handles = nmcp_build(path)
  % Makes a figure from the plan that internal/redraw/plan.go wrote, in place of any other, and returns its objects.
  % The plan has the figure's number and size, the objects' types, and then the arguments of each set that they need.
  types = {'figure', 'axes', 'hggroup', 'line', 'text', 'patch', 'surf', 'image', 'scatter', 'contour', 'uicontrol', ...
    'tiledlayout'};
  for old = reshape(nmcp_children(groot()), 1, [])
    for child = reshape(nmcp_children(old), 1, [])
      if isgraphics(child)
        builtin('@graphics_object/delete', child); % closing the figure would not free what was given to Children
      end
    end
    builtin('close', old);
  end
  file = fopen(path, 'r');
  head = fread(file, 4, 'double');
  codes = fread(file, head(4), 'double');
  fig = builtin('figure', head(1), 'Position', [0, 0, head(2), head(3)], 'MenuBar', 'none', 'ToolBar', 'none', ...
    'DrawLater', 'on');
  objects = cell(numel(codes), 1);
  objects{1} = fig;
  tiled = codes' == numel(types);
  for k = [find(tiled), find(~tiled & codes' > 1)] % a new layout deletes the axes that are there
    switch types{codes(k)}
      case {'axes', 'uicontrol'}
        objects{k} = builtin(types{codes(k)}, fig, 'Tag', '');
      case 'tiledlayout'
        objects{k} = builtin('tiledlayout', fig, 1, 1);
      otherwise
        % With a parent, each would have Nelson go through all that were made before it.
        objects{k} = builtin(['__', types{codes(k)}, '__'], 'AutoParent', 'off');
    end
  end
  handles = vertcat(objects{:});
  steps = nmcp_unpack(file, handles);
  fclose(file);
  for k = 1:numel(steps)
    step = steps{k};
    builtin('@graphics_object/set', step{:});
  end
  builtin('clear', 'mex'); % or these builtins would keep their names from the compatibility layer
end
