function compat_draw_contour(h)
  % Take in the properties that were set on a contour plot, and trace its lines.
  state = compat_state(h);
  p = state.properties;
  trace = ~isfield(state, 'extent');
  for k = 1:numel(state.changed)
    name = state.changed{k};
    switch name
      case {'LineColor', 'EdgeColor', 'Color'}
        color = p.(name);
        if strcmp(color, 'auto')
          color = 'flat';
        end
        [p.LineColor, p.EdgeColor, p.Color] = deal(color, color, color);
      case {'LevelList', 'LevelStep', 'TextList'}
        p.([name, 'Mode']) = 'manual';
      case {'Fill', 'ShowText'}
        words = {'off', 'on'};
        p.(name) = words{1 + (isequal(p.(name), 'on') || isequal(p.(name), 1))};
      case 'FaceColor'
        words = {'on', 'off'};
        p.Fill = words{1 + isequal(p.FaceColor, 'none')};
    end
    trace = trace || strncmp(name, 'Level', 5) || endsWith(name, 'Data') || any(strcmp(name, {'Fill', 'FaceColor'}));
  end
  filled = strcmp(p.Fill, 'on');
  range = compat_finite_range(p.ZData);
  [X, Y, state.problem] = compat_field_grid(p.XData, p.YData, p.ZData);
  if trace
    if strcmp(p.LevelListMode, 'manual')
      p.LevelList = unique(reshape(double(p.LevelList), 1, []));
    elseif strcmp(p.LevelStepMode, 'manual') && p.LevelStep > 0 && ~isempty(range)
      p.LevelList = unique([range(filled), p.LevelStep * (ceil(range(1) / p.LevelStep):floor(range(2) / p.LevelStep))]);
    else
      p.LevelList = compat_contour_levels(p.ZData, [], filled);
      p.LevelStep = max([0, diff(p.LevelList)]);
    end
    p.ContourMatrix = zeros(2, 0);
    if isempty(range) || range(1) == range(2)
      compat_notice('No contours are drawn, since Z is constant or has no finite value.');
    elseif isempty(state.problem) && ~isempty(p.LevelList)
      p.ContourMatrix = __contourc__(double(p.ZData), X, Y, p.LevelList);
    end
  end
  if strcmp(p.TextListMode, 'auto')
    p.TextList = p.LevelList;
    if p.TextStep > 0
      p.TextList = p.LevelList(abs(p.LevelList / p.TextStep - round(p.LevelList / p.TextStep)) < 1e-9);
    end
  end
  state.labels = compat_contour_texts(p.TextList, p.LabelFormat);
  levels = [];
  if ~isempty(range)
    levels = p.LevelList(p.LevelList >= range(1) & p.LevelList <= range(2));
    if filled && any(p.LevelList < range(1))
      levels = [range(1), levels];
    end
  end
  state.properties = p;
  state.tight = 'XY';
  state.key = struct('LineStyle', p.LineStyle, 'LineWidth', p.LineWidth, 'Color', p.LineColor);
  if filled
    state.key = compat_face_key(p);
  end
  z = p.ZLocation;
  if strcmp(z, 'level')
    z = levels;
  elseif ischar(z)
    z = [];
  end
  if ~filled && ~ischar(p.LineColor)
    levels = [];
  end
  compat_field_drawn(h, state, p.XData, p.YData, z, levels);
end
