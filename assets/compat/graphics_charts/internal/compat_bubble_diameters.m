function diameters = compat_bubble_diameters(values, scene)
  % The diameters in points of bubbles, whose areas grow evenly with their values.
  scale = compat_bubble_scale(scene.ax);
  ends = scale.diameters;
  if isempty(ends)
    ends = [4, max(8, min(50, 0.12 * min(scene.pixels)))];
  end
  share = ones(size(values));
  if scale.limits(2) > scale.limits(1)
    share = min(max((values - scale.limits(1)) / (scale.limits(2) - scale.limits(1)), 0), 1);
  end
  diameters = sqrt(ends(1) ^ 2 + share * (ends(2) ^ 2 - ends(1) ^ 2));
  diameters(isnan(values)) = NaN;
end
