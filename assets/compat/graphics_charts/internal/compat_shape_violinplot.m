function [parts, p] = compat_shape_violinplot(p, scene)
  % The parts of a series of violins.
  places = unique(p.XData(isfinite(p.XData) & isfinite(p.YData)));
  outlines = {[], []};
  for k = 1:numel(places)
    [density, at] = ksdensity(p.YData(p.XData == places(k)));
    half = density(:) / max(density) * p.DensityWidth * scene.state.slot / 2;
    outlines{1} = [outlines{1}, places(k) + scene.state.offset + [half; -flipud(half)]];
    outlines{2} = [outlines{2}, [at(:); flipud(at(:))]];
  end
  j = 1 + strncmpi(p.Orientation, 'h', 1);
  color = p.FaceColor;
  if ischar(color)
    color = scene.color;
  end
  parts = {compat_fill_part(outlines{j}, outlines{3 - j}, [], color, p)};
end
