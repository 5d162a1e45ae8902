function pixels = compat_update_axes(ax)
  % Choose the limits, ticks and tick labels of an axes as MATLAB does, and give them to Nelson.
  % pixels is the size that they were chosen for.
  pixels = compat_axes_pixels(ax);
  state = compat_state(ax);
  if ~compat_has_rulers(ax, state)
    return
  elseif isfield(state, 'left')
    compat_update_axes(state.left);
    return
  elseif isfield(state, 'turned')
    compat_unturn(ax);
    state = compat_state(ax);
  end
  if isfield(state, 'right')
    compat_match_overlay(ax, state.right, {'XScale', 'XDir', 'FontSize', 'FontName', 'FontWeight'});
    x = compat_choose_scales(ax, state, pixels, get(state.right, 'Children', 'native'));
    overlay = compat_state(state.right);
    overlay.X = struct('Lim', x.shown.Lim, 'Tick', [], 'TickLabel', {{}});
    compat_choose_scales(state.right, overlay, pixels, []);
  else
    compat_choose_scales(ax, state, pixels, []);
  end
end
