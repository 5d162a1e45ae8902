function children = compat_listed_children(h, hidden)
  % The children of an object as MATLAB lists them: newest first, and without what only serves the drawing.
  % hidden asks for those too whose HandleVisibility is off.
  children = compat_children(h);
  if isgraphics(h, 'root')
    return
  end
  state = compat_state(h);
  if isfield(state, 'side')
    children = [children; compat_children(state.right)];
  end
  stored = compat_each(children, 'UserData');
  keep = true(size(stored));
  for k = 1:numel(stored)
    if isfield(stored{k}, 'compat_state')
      child = stored{k}.compat_state;
      if isfield(child, 'decoration') && child.decoration
        keep(k) = false;
      elseif isfield(child, 'left')
        keep(k) = ~isfield(compat_state(child.left), 'side');
      elseif ~hidden && isfield(child, 'added') && isfield(child.added, 'HandleVisibility')
        keep(k) = strcmp(child.added.HandleVisibility, 'on');
      end
    end
  end
  places = find(keep);
  children = reshape(children(places(end:-1:1)), numel(places), 1);
end
