function scale = compat_color_scale(ax)
  % How an axes turns values into colours: its map, its limits, and whether the scale is logarithmic.
  state = compat_state(ax);
  scale.map = get(ax, 'Colormap', 'native');
  scale.limits = compat_color_limits(ax);
  scale.log = isfield(state, 'added') && isfield(state.added, 'ColorScale') && strcmpi(state.added.ColorScale, 'log');
  scale.direct = false;
  if scale.log && scale.limits(1) <= 0
    if scale.limits(2) > 0
      scale.limits(1) = scale.limits(2) / 1e6;
      compat_notice('The colour scale is logarithmic and its values reach zero, so it spans six decades. Use clim.');
    else
      scale.log = false;
      compat_notice('The colour scale is drawn linear, since none of its values is positive.');
    end
  end
end
