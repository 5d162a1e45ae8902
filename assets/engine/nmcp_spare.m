function nmcp_spare(mark, reuse)
  % Leaves one figure open, as figure() would first make it. If reuse is set it
  % tries to get there by emptying the one that is open, which is much quicker.
  % It sends a frame once it has succeeded.
  persistent fresh colour
  fig = get(groot(), 'Children');
  if reuse && numel(fig) == 1 && ~isempty(fresh)
    empty(fig);
    set(fig, 'Color', colour);
    if nmcp_same(fresh, state(fig))
      nmcp_emit(mark, {'reused'});
      return
    end
  end
  nmcp_close(mark);
  fig = figure();
  drawnow();
  colour = get(fig, 'Color');
  set(fig, 'Color', colour); % like any set, it brings Position up to date
  fresh = state(fig);
  nmcp_emit(mark, {'opened'});
end

function empty(fig)
  % clf alone would leave the series in memory.
  children = nmcp_children(fig);
  for k = 1:numel(children)
    series = nmcp_children(children(k));
    for n = numel(series):-1:1
      delete(series(n));
    end
  end
  clf(fig);
end

function values = state(fig)
  values = [nmcp_fingerprint(fig), {get(groot(), 'DefaultFigureColormap'), get(groot(), 'DefaultFigureAlphamap')}];
  for name = {'UserData', 'CloseRequestFcn', 'DeleteFcn', 'SizeChangedFcn', 'ButtonDownFcn', 'KeyPressFcn', 'KeyReleaseFcn', 'CreateFcn'}
    value = get(fig, name{1});
    values = [values, {class(value), size(value)}];
  end
end
