function [parts, p] = compat_shape_function(p, scene)
  % The parts of the curve of a function. A figure that was rebuilt from its file has the samples, but no function.
  changed = scene.state.changed;
  stale = isempty(p.XData) || any(endsWith([changed, {''}], {'Function', 'Range', 'MeshDensity'}));
  if isfield(p, 'TRange')
    functions = {p.XFunction, p.YFunction};
    if isfield(p, 'ZFunction')
      functions{3} = p.ZFunction;
    end
    if stale && ~isempty(p.XFunction)
      [t, V] = compat_sample_curve(functions, p.TRange, p.MeshDensity);
      p = compat_merged(p, struct('XData', V(:, 1)', 'YData', V(:, 2)', 'ZData', V(:, 3:end)'));
    end
    parts = compat_curve_parts(p, p.XData(:), p.YData(:), p.ZData(:));
    return
  end
  if any(strcmp(changed, 'XRange'))
    p.XRangeMode = 'manual';
  end
  free = strcmp(p.XRangeMode, 'auto') && ~isempty(p.Function);
  if free && scene.final && strcmp(get(scene.ax, 'XLimMode'), 'manual') && ~isequal(p.XRange, scene.limits(1, :))
    p.XRange = scene.limits(1, :);
    stale = true;
  end
  if stale && ~isempty(p.Function)
    [t, V, poles] = compat_sample_curve({p.Function}, p.XRange, p.MeshDensity);
    p = compat_merged(p, struct('XData', t', 'YData', V', 'Poles', poles));
  end
  x = p.XData(:);
  y = p.YData(:);
  usual = y;
  for pole = p.Poles
    usual(abs(x - pole) < (p.XRange(2) - p.XRange(1)) / max(60, 6 * numel(p.Poles))) = NaN;
    y(x == pole) = NaN;
  end
  if ~isempty(p.Poles) && ~scene.log(2)
    % Qt is slow on a line that runs far outside the picture.
    ends = [min([usual; scene.limits(2, 1)]), max([usual; scene.limits(2, 2)])];
    ends = ends + [-3, 3] * (ends(2) - ends(1));
    y(y < ends(1)) = ends(1);
    y(y > ends(2)) = ends(2);
  end
  parts = compat_curve_parts(p, x, y, []);
  parts{1} = compat_merged(parts{1}, struct('counts', [true, false, false], 'follows', free || ~isempty(p.Poles)));
  parts{3} = compat_part('extent', [], usual, []);
  if compat_switched_on(p.ShowPoles) && ~isempty(p.Poles)
    parts{4} = compat_guide_part([p.Poles; p.Poles], repmat(scene.limits(2, :)', 1, numel(p.Poles)), ...
      [0.5, 0.5, 0.5], struct('LineStyle', '--', 'LineWidth', 0.5));
  end
end
