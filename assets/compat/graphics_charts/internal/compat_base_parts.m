function parts = compat_base_parts(p, scene, values, along)
  % The base line of bars or stems with these values, across the axis numbered along.
  % Where no value lies under a base of zero, the axis itself is that line.
  parts = {};
  if compat_switched_on(p.ShowBaseLine) && compat_switched_on(p.BaseLine.Visible) && isempty(scene.polar) ...
      && (p.BaseValue ~= 0 || any(values < 0))
    points = {scene.limits(along, :)', [p.BaseValue; p.BaseValue]};
    if ~scene.final
      points = {[], []};
    end
    parts = {compat_guide_part(points{along}, points{3 - along}, compat_color(p.BaseLine.Color), p.BaseLine)};
  end
end
