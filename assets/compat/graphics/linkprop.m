function link = linkprop(h, names)
  % Give graphics objects the first one's values of some properties, now and whenever one of them is set.
  % linkprop(h, name) or linkprop(h, names). The link lasts as long as the objects do.
  % Example:
  %   ax = [subplot(1, 2, 1), subplot(1, 2, 2)];
  %   link = linkprop(ax, 'View');
  names = cellstr(names);
  h = compat_handle(h);
  for j = 1:numel(names)
    names{j} = compat_resolve(h(1), compat_state(h(1)), names{j});
    if strncmp(names{j}, 'Camera', 6)
      % The View is all that Nelson draws of a camera.
      names{j} = 'View';
    end
    set(h(2:end), names{j}, get(h(1), names{j}));
    for k = 1:numel(h)
      state = compat_state(h(k));
      state.tied.(names{j}) = h;
      compat_state(h(k), state);
    end
  end
  link = struct('Targets', h, 'PropertyNames', {names});
end
