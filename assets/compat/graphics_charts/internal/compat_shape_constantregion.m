function [parts, p] = compat_shape_constantregion(p, scene)
  % The parts of xregion or yregion.
  j = 1 + strcmpi(p.InterceptAxis, 'y');
  ends = p.Value(:);
  ends(ends == -Inf) = scene.limits(j, 1);
  ends(ends == Inf) = scene.limits(j, 2);
  points = {ends([1; 1; 2; 2]), scene.limits(3 - j, [1, 2, 2, 1])'};
  band = compat_fill_part(points{j}, points{3 - j}, [], scene.color, p);
  band.counts(:) = false;
  band.follows = true;
  room = {p.Value, []};
  parts = {band, compat_part('extent', room{j}, room{3 - j}, [])};
end
