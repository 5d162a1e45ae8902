function panel = compat_panel_needs(panel, members, extras, canvas)
  % Add to a panel of compat_layout_panels the pixels [left bottom right top] that it needs round its plot box, and
  % its extras, each with the side that it lies on and its distance from the box. members are the panels that it hosts.
  needs = [0, 0, 0, 0];
  for k = 1:numel(members)
    member = members{k};
    needs = max(needs, member.needs .* (member.span([1, 3, 2, 4]) == [0, 0, 1, 1]));
  end
  panel.extras = {};
  if isempty(panel.handle)
    panel.needs = needs;
    return
  elseif panel.hosts
    % A shared title stands a little apart from the titles of the panels.
    inset = needs + [0, 0, 0, 3 + 20 * (isempty(members) && strcmp(panel.kind, 'sheet'))];
    panel.state = compat_state(panel.handle);
    if ~isfield(panel.state, 'inset') || ~isequal(panel.state.inset, inset)
      panel.state.inset = inset;
      compat_state(panel.handle, panel.state);
    end
  end
  [needs, measured] = compat_overhang(panel.handle, panel.state, canvas);
  panel.measured = measured;
  owners = panel.handle;
  if isfield(panel.state, 'right') && isgraphics(panel.state.right, 'axes')
    owners = [owners; panel.state.right];
    right = compat_overhang(panel.state.right, compat_state(panel.state.right), canvas);
    needs = max(needs, right);
  end
  % Colour bars lie nearer to the plot than legends.
  for kind = {'colorbar', 'legend'}
    for k = 1:numel(extras)
      if strcmp(extras{k}.kind, kind{1})
        [extra, owner] = compat_extra_place(extras{k});
        if ~isempty(find(owners == owner, 1))
          [extra, needs] = compat_extra_needs(extra, needs, canvas);
          panel.extras{end + 1} = extra;
        end
      end
    end
  end
  panel.needs = needs;
end
