function is = compat_is_plot_axes(h)
  % Tell an axes that can be the current one from a legend, a colour bar, a second y axis or a decoration.
  is = isgraphics(h, 'axes') && ~any(strcmp(get(h, 'Tag', 'native'), {'legend', 'colorbar'}));
  if is
    state = compat_state(h);
    is = ~any(isfield(state, {'decoration', 'peer', 'owner'}));
  end
end
