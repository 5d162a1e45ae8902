function [moved, measured] = compat_layout(fig)
  % Give the axes of a figure the room that their texts, colour bars and outside legends need.
  % An axes keeps MATLAB's place while there is room enough, and one that the user has placed is left alone.
  % moved tells whether any axes has changed, and so may want other ticks. If none has, measured holds the
  % frames and texts of the plain axes, which compat_lettering need not work out again.
  canvas = compat_canvas(fig);
  [panels, extras] = compat_layout_panels(fig, canvas);
  % A host comes before the panels in it. Their needs are summed from within, and places are given from without.
  hosts = zeros(1, numel(panels));
  moved = false;
  for k = 1:numel(panels)
    hosts(k) = panels{k}.host;
    moved = compat_fit_font(panels{k}, canvas) || moved;
  end
  for k = numel(panels):-1:1
    panels{k} = compat_panel_needs(panels{k}, panels(hosts == k), extras, canvas);
  end
  for k = 1:numel(panels)
    if panels{k}.free && panels{k}.host == 0
      moved = compat_place_panels(panels, hosts, k, canvas) || moved;
    elseif panels{k}.hosts && ~panels{k}.free
      position = compat_position_pixels(panels{k}.handle, canvas);
      moved = compat_place_panels(panels, hosts, k, canvas, [position(1:2), position(1:2) + position(3:4)]) || moved;
    end
  end
  for k = 1:numel(panels)
    if ~isempty(panels{k}.extras)
      moved = compat_place_extras(panels{k}, canvas) || moved;
    end
  end
  measured = {};
  for k = 1:numel(panels) * ~moved
    if isempty(panels{k}.kind)
      measured{end + 1} = panels{k}.measured;
    end
  end
end
