function tree = nmcp_walk(fig)
  % Finds a figure's objects, parents first and siblings in the order of drawing. Each has a handle, a type, the place
  % of its parent, a role if it is a title or a label, and the state that the compatibility layer keeps on it.
  tree = struct('handles', fig, 'parents', 0, 'roles', {{''}}, 'types', {{}}, 'states', {{}});
  newestFirst = isnumeric(fig) || nmcp_nelson2();
  while numel(tree.types) < numel(tree.handles)
    before = numel(tree.types);
    level = tree.handles(before + 1:end);
    types = nmcp_get(level, 'Type');
    children = nmcp_get(level, 'Children');
    states = nmcp_states(level, types);
    labelled = strcmp(types, 'axes') | strcmp(types, 'tiledlayout');
    for k = find(labelled | ~cellfun('isempty', children))
      found = children{k}(:);
      if strcmp(types{k}, 'tiledlayout') && (~newestFirst || ~isempty(found) && any(tree.handles == found(1)))
        found = found([]); % its axes are children of the figure too
      elseif newestFirst
        found = found(end:-1:1);
      elseif isfield(states{k}, 'finish') && isequal(states{k}.finish, 'compat_finish_field')
        found = found(1); % the rest is large, and is made again from the state
      end
      roles = cell(1, numel(found));
      if labelled(k)
        [found, roles] = nmcp_add_labels(level(k), types{k}, found, roles);
      end
      if ~isempty(found)
        alive = isgraphics(found); % one that was deleted may still be listed
        tree.handles = [tree.handles; found(alive)];
        tree.roles = [tree.roles, roles(alive')];
        tree.parents(end + 1:numel(tree.handles)) = before + k;
      end
    end
    tree.types = [tree.types, types];
    tree.states = [tree.states, states];
  end
end

function [found, roles] = nmcp_add_labels(h, type, found, roles)
  names = {'Title', 'XLabel', 'YLabel', 'ZLabel'};
  if strcmp(type, 'tiledlayout')
    names{4} = 'Subtitle';
  end
  for k = 1:4
    label = nmcp_get(h, names{k});
    if numel(label{1}) == 1
      found = [found; label{1}];
      roles{end + 1} = names{k};
    end
  end
end
