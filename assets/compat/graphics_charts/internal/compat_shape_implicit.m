function [parts, p] = compat_shape_implicit(p, scene)
  % The parts of an implicit curve.
  if ~isempty(p.Function) && ~scene.final
    x = linspace(p.XRange(1), p.XRange(2), p.MeshDensity);
    y = linspace(p.YRange(1), p.YRange(2), p.MeshDensity);
    [X, Y] = meshgrid(x, y);
    [Z, whole] = compat_function_values(p.Function, {X(:), Y(:)}, []);
    points = zeros(2, 0);
    if any(Z > 0) && any(Z < 0)
      points = contourc(x, y, reshape(Z, size(X)), [0, 0]);
    end
    k = 1;
    while k <= size(points, 2)
      next = k + points(2, k) + 1;
      points(:, k) = NaN;
      k = next;
    end
    found = find(~isnan(points(1, :)));
    if ~isempty(found)
      % The sign changes across a pole too, but there the function is far from zero.
      residual = compat_function_values(p.Function, {points(1, found)', points(2, found)'}, whole);
      points(:, found(~(abs(residual') <= median(abs(Z(isfinite(Z))))))) = NaN;
    end
    p.XData = points(1, :);
    p.YData = points(2, :);
  end
  parts = compat_curve_parts(p, p.XData(:), p.YData(:), []);
  if isfield(scene.state, 'tight')
    parts{3} = compat_part('extent', p.XRange, p.YRange, []);
  end
end
