function ax = compat_overlay_axes(ax)
  % The axes (for [], the current one) for a chart that is added whether or not the axes is held.
  if isempty(ax)
    ax = gca();
  end
  ax = compat_side(ax);
end
