function value = compat_get_scale(ax, letter, part)
  % The Lim, Tick or TickLabel of the axis 'X', 'Y' or 'Z', or the mode of one of them.
  state = compat_state(ax);
  if isfield(state, 'turned')
    compat_unturn(ax);
    state = compat_state(ax);
  end
  ruler = compat_ruler(ax, state, letter);
  if endsWith(part, 'Mode')
    modes = {'auto', 'manual'};
    value = modes{1 + isfield(ruler, part(1:end - 4))};
    return
  elseif ~isfield(ruler, part)
    compat_update_axes(ax);
    state = compat_state(ax);
    ruler = state.(letter);
    value = ruler.shown.(part);
  else
    value = ruler.(part);
  end
  if ~strcmp(part, 'TickLabel')
    value = compat_axis_data(ruler, value, strcmp(part, 'Lim'));
  end
end
