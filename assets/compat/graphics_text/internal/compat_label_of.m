function h = compat_label_of(ax, role)
  % The label of an axes that role names (see compat_label), or [] if it has none.
  h = [];
  if ~strcmp(role, 'Subtitle')
    label = get(ax, role, 'native');
    if ~isempty(label) && isgraphics(label, 'text')
      h = label;
    end
    return
  end
  state = compat_state(ax);
  if isfield(state, 'added') && isfield(state.added, role) && isgraphics(state.added.Subtitle, 'text')
    % Handles are used again, so this one may have outlived the subtitle.
    own = compat_state(state.added.Subtitle);
    if isfield(own, 'role') && strcmp(own.role, role) && get(state.added.Subtitle, 'Parent', 'native') == ax
      h = state.added.Subtitle;
    end
  end
end
