function tasks = compat_finish_tasks(fig, panels)
  % What a figure, its axes, their children and their labels ask of compat_finish: rows of handle, function and stage.
  objects = [fig; panels];
  for k = 1:numel(panels)
    ax = panels(k);
    objects = [objects; get(ax, 'Children', 'native'); get(ax, 'Title', 'native'); get(ax, 'XLabel', 'native'); ...
      get(ax, 'YLabel', 'native'); get(ax, 'ZLabel', 'native')];
  end
  stored = compat_each(objects, 'UserData');
  tasks = cell(0, 3);
  for k = 1:numel(stored)
    if isfield(stored{k}, 'compat_state') && isfield(stored{k}.compat_state, 'finish')
      state = stored{k}.compat_state;
      names = cellstr(state.finish);
      stages = 4;
      if isfield(state, 'stage')
        stages = state.stage;
      end
      for j = 1:numel(names)
        tasks(end + 1, :) = {objects(k), names{j}, stages(min(j, numel(stages)))};
      end
    end
  end
end
