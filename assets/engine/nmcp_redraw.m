function nmcp_redraw(handles, base, kind, layer, watched, whole, fineness)
  % Paints the figure that nmcp_build made, to base and the extension of its kind. The watched ones among its objects go
  % to base.dump as they then are, and if whole is set, all of them go to base.whole.
  fig = handles(1);
  saved = nmcp_begin_paint(fig, layer);
  if fineness > 1
    [changes, reached] = compat_magnify(fig, fineness);
    if reached < fineness
      error('its window cannot be made large enough');
    end
  end
  if strcmp(kind, 'png')
    nmcp_picture(fig, base);
  elseif layer
    compat_save_vectors(fig, [base, '.', kind], kind);
  else
    nmcp_saveas(fig, [base, '.', kind], kind);
  end
  if fineness > 1
    compat_unmagnify(changes);
  end
  nmcp_end_paint(fig, saved);
  chosen = handles(watched);
  types = nmcp_get(chosen, 'Type');
  tree = struct('handles', chosen, 'parents', [], 'roles', {{}}, 'types', {types}, 'states', {nmcp_states(chosen, types)});
  nmcp_write([base, '.dump'], [nmcp_dump(tree, handles), nmcp_measure(fig, layer && whole, handles, saved)], 1 / 0);
  if whole
    tree = nmcp_walk(fig);
    nmcp_write([base, '.whole'], [nmcp_dump(tree, tree.handles), nmcp_measure(fig, layer, tree.handles, saved)], 1 / 0);
  end
end
