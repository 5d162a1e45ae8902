function [grid, radii] = compat_polar_contents(children, cartesian)
  % Among the children of polar axes, the grid (or []), and the least and greatest radii of the others.
  grid = [];
  radii = [];
  for k = 1:numel(children)
    state = compat_state(children(k));
    if strcmp(get(children(k), 'Tag', 'native'), 'compat_polar_grid')
      grid = children(k);
    elseif isfield(state, 'radii')
      radii = [radii, state.radii];
    elseif strcmp(get(children(k), 'Type', 'native'), 'line')
      r = get(children(k), 'YData', 'native');
      if cartesian
        r = hypot(get(children(k), 'XData', 'native'), r);
      end
      r = r(isfinite(r));
      radii = [radii, min(r), max(r)];
    end
  end
  radii = radii(isfinite(radii));
end
