function [extra, needs] = compat_extra_needs(extra, needs, canvas)
  % Find the side (1 to 4: left, bottom, right, top; 0 for none) and the size of a legend or a colour bar. One that
  % lies outside goes beyond all that needs = [left bottom right top] holds, and adds to it.
  location = extra.location;
  extra.outside = endsWith(location, 'outside');
  sides = find([contains(location, 'west'), strncmp(location, 'south', 5), ...
    contains(location, 'east') || strcmp(location, 'bestoutside'), strncmp(location, 'north', 5)]);
  extra.side = 0;
  if isempty(sides) || strcmp(extra.state.properties.Visible, 'off') || (strcmp(extra.kind, 'legend') && ~extra.outside)
    return
  end
  extra.side = sides(1);
  if numel(sides) == 2
    extra.side = sides(sides == 1 | sides == 3);
  end
  across = 1 + (extra.side == 2 || extra.side == 4);
  own = [0, 0, 0, 0];
  if strcmp(extra.kind, 'legend')
    plan = compat_legend_plan(extra.handle, canvas);
    extra.size = plan.size;
  else
    extra.size = [1, 1] * round(1.6 * get(extra.handle, 'FontSize', 'native'));
    own = compat_overhang(extra.handle, extra.state, canvas);
  end
  extra.distance = 8;
  if extra.outside
    facing = [3, 4, 1, 2];
    extra.distance = needs(extra.side) + own(facing(extra.side)) + 10 - 4 * (needs(extra.side) > 10);
    needs(extra.side) = extra.distance + extra.size(across) + own(extra.side);
    ends = [3, 5] - across;
    needs(ends) = max(needs(ends), own(ends));
  end
end
