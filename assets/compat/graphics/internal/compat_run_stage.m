function compat_run_stage(tasks, stage)
  % Run the tasks of one stage of compat_finish.
  if isempty(tasks)
    return
  end
  for k = find([tasks{:, 3}] == stage)
    % An earlier task may have deleted the object, and another may have its handle.
    if isgraphics(tasks{k, 1})
      state = compat_state(tasks{k, 1});
      if isfield(state, 'finish') && any(strcmp(state.finish, tasks{k, 2}))
        feval(tasks{k, 2}, tasks{k, 1});
      end
    end
  end
end
