function h = compat_label(ax, role)
  % The 'Title', 'Subtitle', 'XLabel', 'YLabel' or 'ZLabel' of an axes, which is made, empty, if there is none.
  h = compat_label_of(ax, role);
  if ~isempty(h)
    if ~isfield(compat_state(h), 'role')
      compat_new_text(h, role);
    end
    return
  end
  h = __text__('native', 'AutoParent', 'off', 'HorizontalAlignment', 'center', 'Margin', 2, 'Position', [0.5, 0.96, 0]);
  set(h, 'native', 'Parent', ax);
  if strcmp(role, 'Subtitle')
    compat_state(h, struct('decoration', true));
    set(h, 'native', 'Visible', 'off');
    set(ax, 'native', 'Children', [get(ax, 'Children', 'native'); h]);
    state = compat_state(ax);
    state.added.Subtitle = h;
    compat_state(ax, state);
  else
    % With its Position written back, Nelson does not make room for the label in its own way.
    set(ax, 'native', role, h, 'Position', get(ax, 'Position', 'native'));
  end
  compat_new_text(h, role);
  compat_label_font(h, ax, compat_state(ax));
  defaults = compat_defaults(ax, 'text');
  for k = 1:2:numel(defaults)
    if ~any(strcmpi(defaults{k}, {'FontSize', 'HorizontalAlignment', 'VerticalAlignment', 'Rotation'}))
      set(h, defaults{k:k + 1});
    end
  end
end
