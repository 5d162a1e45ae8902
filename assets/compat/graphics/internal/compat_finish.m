function lettered = compat_finish(fig)
  % Complete what depends on the final limits and size of a figure, before it is drawn for good.
  % Objects ask for it with state.finish and state.stage: 1 data, 2 ticks, 3 layout, 4 what is placed last.
  % lettered is for compat_text_boxes.
  panels = compat_children(fig);
  panels = panels(isgraphics(panels, 'axes'));
  onRight = false(size(panels));
  for k = 1:numel(panels)
    state = compat_state(panels(k));
    if isfield(state, 'turned')
      compat_unturn(panels(k));
    end
    % While the right side is active, get would answer for it.
    onRight(k) = isfield(state, 'side') && strcmp(state.side, 'right');
    if onRight(k)
      compat_activate_side(panels(k), 'left');
    end
  end
  if ~any(onRight)
    lettered = compat_finish_stages(fig, panels);
    return
  end
  failure = [];
  try
    lettered = compat_finish_stages(fig, panels);
  catch caught
    failure = caught;
  end
  for k = reshape(find(onRight), 1, [])
    compat_activate_side(panels(k), 'right');
  end
  if ~isempty(failure)
    rethrow(failure);
  end
end
