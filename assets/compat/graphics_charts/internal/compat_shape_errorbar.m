function [parts, p] = compat_shape_errorbar(p, scene)
  % The parts of a line with error bars. The caps have a width in points, so they wait for the final limits.
  parts = {};
  if numel(p.XData) ~= numel(p.YData)
    return
  end
  points = {p.XData, p.YData};
  bars = {zeros(2, 0), zeros(2, 0)};
  caps = bars;
  lengths = {p.XNegativeDelta, p.XPositiveDelta; p.YNegativeDelta, p.YPositiveDelta};
  for along = 1:2
    across = 3 - along;
    for side = 1:2
      e = abs(reshape(lengths{along, side}, 1, []));
      if isempty(e) || ~any(numel(e) == [1, numel(p.XData)])
        continue
      end
      tip = points{along} + (2 * side - 3) * e;
      bars{along} = [bars{along}, [points{along}; tip]];
      bars{across} = [bars{across}, [points{across}; points{across}]];
      if scene.final && p.CapSize > 0
        share = p.CapSize * 2 / 3 / scene.pixels(across);
        caps{along} = [caps{along}, [tip; tip]];
        caps{across} = [caps{across}, [compat_shifted(points{across}, -share, scene, across); ...
          compat_shifted(points{across}, share, scene, across)]];
      end
    end
  end
  solid = struct('LineStyle', '-', 'LineWidth', p.LineWidth);
  room = compat_part('extent', bars{1}, bars{2}, []);
  for j = find(scene.log(1:2))
    ends = bars{j};
    ends(ends <= 0) = scene.limits(j, 1);
    bars{j} = ends;
  end
  parts = {compat_line_part(p.XData', p.YData', [], p.Color, p), room, ...
    compat_guide_part([bars{1}, caps{1}], [bars{2}, caps{2}], p.Color, solid), ...
    compat_marker_part(p.XData, p.YData, [], p.Color, p)};
  if strcmp(p.LineStyle, 'none') && strcmp(p.Marker, 'none')
    % The legend needs something to show.
    parts{1} = compat_line_part([], [], [], p.Color, solid);
  end
end
