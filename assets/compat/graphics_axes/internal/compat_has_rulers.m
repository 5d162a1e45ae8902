function has = compat_has_rulers(ax, state)
  % Tell whether the limits and ticks of an axes are the layer's to choose. A legend or a polar axes has its own.
  has = ~any(isfield(state, {'kind', 'decoration'})) && ~any(strcmp(get(ax, 'Tag', 'native'), {'legend', 'colorbar'}));
end
