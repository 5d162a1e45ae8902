function [q, bound, evaluations, trouble] = compat_quadrature(fun, paths, settings)
  % Integrate along each row of paths at once, by adaptive 15-point Gauss-Kronrod quadrature.
  % A row holds the limits with any waypoints between them; only the limits may be infinite.
  % fun(x, owner, weight) takes columns of points, of the rows that they belong to, and of their shares of the
  % path. It returns a row of values for each point.
  % settings has AbsTol, RelTol, MaxIntervalCount, and panels: how many each leg of a path starts with.
  % Its optional field weights says how much each row counts in an outer integral.
  % trouble is '' if the tolerance was met, and otherwise says why not.
  count = size(paths, 1);
  panels = compat_quadrature_panels(paths, settings.panels);
  [nodes, weights] = compat_quadrature_rule();
  kept = [];
  values = [];
  errors = [];
  evaluations = 0;
  trouble = '';
  while true
    [x, stretch] = compat_quadrature_points(panels, nodes);
    owner = real(panels(:, 1));
    if evaluations > 0 && ~all(isfinite(stretch(:)) & stretch(:) ~= 0 & x(:) ~= repmat(panels(:, 4), 15, 1))
      trouble = 'the smallest step was reached, so the integral may not exist';
      return
    end
    y = fun(x(:), repmat(owner, 15, 1), abs(stretch(:)));
    evaluations = evaluations + numel(x);
    width = size(y, 2);
    % An empty leg adds nothing, even if the function is not finite there.
    y(find(stretch(:) == 0), :) = 0;
    y = y .* repmat(stretch(:), 1, width);
    sums = reshape(permute(reshape(y, [], 15, width), [1, 3, 2]), [], 15) * weights;
    kept = [kept; panels];
    values = [values; reshape(sums(:, 1), [], width)];
    errors = [errors; abs(reshape(sums(:, 2), [], width))];
    owner = real(kept(:, 1));
    q = compat_quadrature_totals(owner, values, count);
    bound = compat_quadrature_totals(owner, errors, count);
    if ~all(isfinite(q(:)))
      trouble = 'the function is Inf or NaN at some point';
      return
    end
    % Rounding limits what a sum of large terms of either sign can achieve.
    tolerance = max(max(settings.AbsTol, settings.RelTol * abs(q)), ...
      50 * eps * compat_quadrature_totals(owner, abs(values), count));
    if isfield(settings, 'weights')
      tolerance = max(tolerance, settings.RelTol * (settings.weights' * abs(q) / count) ./ settings.weights);
    end
    unmet = bound > tolerance;
    if evaluations == numel(x) && count == 1 && settings.panels < 50 && ...
        ~isfield(settings, 'weights') && norm(values(:), 1) < min(1e3 * settings.AbsTol, 1e-6) && any(stretch(:))
      % Next to nothing was seen, so a narrow peak may lie between the points.
      settings.panels = 100;
      [q, bound, more, trouble] = compat_quadrature(fun, paths, settings);
      evaluations = evaluations + more;
      return
    elseif ~any(unmet(:))
      return
    end
    sizes = compat_quadrature_totals(owner, ones(size(owner)), count);
    share = tolerance ./ repmat(sizes, 1, width);
    split = any(unmet(owner, :) & errors > share(owner, :), 2);
    panels = kept(split, :);
    if max(sizes) > settings.MaxIntervalCount || numel(owner) * width > 2e6
      trouble = 'the limit on the number of intervals was reached';
      return
    elseif any(real(panels(:, 3) - panels(:, 2)) < 100 * eps * real(panels(:, 3)))
      trouble = 'the smallest step was reached, so the integral may not exist';
      return
    end
    middle = (panels(:, 2) + panels(:, 3)) / 2;
    panels = [panels(:, 1:2), middle, panels(:, 4:end); panels(:, 1), middle, panels(:, 3:end)];
    kept = kept(~split, :);
    values = values(~split, :);
    errors = errors(~split, :);
  end
end

function panels = compat_quadrature_panels(paths, count)
  % A panel is [owner, from, to, anchor, span, sign, kind], and covers from <= u <= to of a map x = anchor + span * g(u).
  % Panels are measured from the nearer end of their leg, so that points close to an end keep their precision.
  % kind is 0 on a finite leg, and on an infinite one 1 from the finite end or 2 from the other.
  owner = repmat((1:size(paths, 1))', size(paths, 2) - 1, 1);
  a = reshape(paths(:, 1:end - 1), [], 1);
  b = reshape(paths(:, 2:end), [], 1);
  both = find(isinf(a) & isinf(b));
  owner = [owner; owner(both)];
  a = [a; zeros(size(both))];
  b = [b; b(both)];
  b(both) = 0;
  reversed = isinf(a);
  held = a(reversed);
  a(find(reversed)) = b(reversed);
  b(reversed) = held;
  orientation = 1 - 2 * reversed;
  endless = isinf(b);
  span = b - a;
  span(find(endless)) = sign(b(endless)) .* max(abs(a(endless)), 1);
  b(find(endless)) = a(endless);
  near = [a, span, orientation, endless];
  far = [b, span .* (2 * endless - 1), -orientation, 2 * endless];
  legs = numel(a);
  place = [1:ceil(count / 2), 1:floor(count / 2)];
  place = reshape(ones(legs, 1) * place, [], 1);
  panels = [repmat(owner, count, 1), (place - 1) / count, place / count, ...
    [repmat(near, ceil(count / 2), 1); repmat(far, floor(count / 2), 1)]];
end

function [x, stretch] = compat_quadrature_points(panels, nodes)
  % The maps have zero slope at a finite end, which weakens a singularity there (Shampine, 2008).
  across = ones(size(nodes));
  half = real(panels(:, 3) - panels(:, 2)) / 2;
  u = real(panels(:, 2)) * across + half * (1 + nodes);
  g = u .^ 2 .* (3 - 2 * u);
  slope = 6 * u .* (1 - u);
  near = panels(:, 7) == 1;
  far = panels(:, 7) == 2;
  if any(near)
    v = u(near, :);
    g(near, :) = (v ./ (1 - v)) .^ 2;
    slope(near, :) = 2 * v ./ (1 - v) .^ 3;
  end
  if any(far)
    v = u(far, :);
    g(far, :) = ((1 - v) ./ v) .^ 2;
    slope(far, :) = -2 * (1 - v) ./ v .^ 3;
  end
  x = panels(:, 4) * across + (panels(:, 5) * across) .* g;
  stretch = ((panels(:, 5) .* panels(:, 6) .* half) * across) .* slope;
end

function totals = compat_quadrature_totals(owner, values, count)
  if count == 1
    totals = ones(1, numel(owner)) * values;
  elseif isreal(values)
    totals = full(sparse(owner, ones(size(owner)), values, count, 1));
  else
    totals = compat_quadrature_totals(owner, real(values), count) + 1i * compat_quadrature_totals(owner, imag(values), count);
  end
end

function [nodes, weights] = compat_quadrature_rule()
  % The columns of weights give the Kronrod sum, and its difference from the 7-point Gauss sum.
  rule = [0.991455371120812639, 0.022935322010529225, 0
    0.949107912342758525, 0.063092092629978553, 0.129484966168869693
    0.864864423359769073, 0.104790010322250184, 0
    0.741531185599394440, 0.140653259715525919, 0.279705391489276668
    0.586087235467691130, 0.169004726639267903, 0
    0.405845151377397167, 0.190350578064785410, 0.381830050505118945
    0.207784955007898468, 0.204432940075298892, 0
    0, 0.209482141084727828, 0.417959183673469388];
  nodes = [-rule(:, 1); rule(7:-1:1, 1)]';
  weights = rule([1:8, 7:-1:1], 2:3) * [1, 1; 0, -1];
end
