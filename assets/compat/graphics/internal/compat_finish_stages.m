function lettered = compat_finish_stages(fig, panels)
  % The stages of compat_finish, for a figure and all its axes.
  tasks = compat_finish_tasks(fig, panels);
  sizes = cell(size(panels));
  for pass = 1:3
    compat_run_stage(tasks, 1);
    for k = 1:numel(panels)
      if isgraphics(panels(k), 'axes') && (pass == 1 || ~isequal(sizes{k}, compat_axes_pixels(panels(k))))
        sizes{k} = compat_update_axes(panels(k));
      end
    end
    compat_run_stage(tasks, 2);
    [moved, measured] = compat_layout(fig);
    compat_run_stage(tasks, 3);
    if ~moved
      break
    end
  end
  for k = 1:numel(panels)
    if isgraphics(panels(k), 'axes')
      compat_draw_rulings(panels(k));
    end
  end
  compat_run_stage(tasks, 4);
  lettered = compat_lettering(fig, measured);
end
