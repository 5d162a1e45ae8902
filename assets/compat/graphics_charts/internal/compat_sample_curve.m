function [t, V, poles] = compat_sample_curve(functions, range, density)
  % Sample functions of one variable over a range, halving the intervals in which a straight line is not close enough.
  % V has a column for each function. poles are the places near which the first one grows without bound.
  count = 8 * max(density, 32);
  % Uneven steps keep a periodic function from looking flat.
  t = range(1) + (range(2) - range(1)) * ((0:count)' + [0; 0.3 * sin((1:count - 1)' .^ 2); 0]) / count;
  t(end) = range(2);
  even = numel(t);
  if range(1) > 0 && range(2) > 100 * range(1)
    t = [t; range(1) * (range(2) / range(1)) .^ ((1:99)' / 100)];
  end
  V = zeros(numel(t), numel(functions));
  whole = cell(size(functions));
  centre = zeros(1, numel(functions));
  scale = centre + 1;
  for j = 1:numel(functions)
    [v, vectorized] = compat_function_values(functions{j}, {t}, []);
    V(:, j) = v;
    whole{j} = vectorized;
    v = sort(v(isfinite(v(1:even))));
    if ~isempty(v)
      centre(j) = v(ceil(numel(v) / 2));
      spans = [v(ceil(0.95 * numel(v))) - v(ceil(0.05 * numel(v))), v(end) - v(1), 1];
      spans = max(spans, 1e-3 * min(spans(2), 1e3 * spans(1)));
      scale(j) = max(spans(find(spans > 0, 1)), 1e-9 * abs(centre(j)));
    end
  end
  [t, order] = sort(t);
  V = V(order, :);
  open = (1:numel(t) - 1)';
  for depth = 1:16
    middle = (t(open) + t(open + 1)) / 2;
    M = zeros(numel(open), numel(functions));
    bent = false(size(open));
    for j = 1:numel(functions)
      M(:, j) = compat_function_values(functions{j}, {middle}, whole{j});
      missing = isnan(M(:, j)) + isnan(V(open, j)) + isnan(V(open + 1, j));
      slack = 5e-4 * scale(j) + 2e-3 * max(abs(M(:, j) - centre(j)) - scale(j), 0);
      bent = bent | missing == 1 | missing == 2 | abs(M(:, j) - (V(open, j) + V(open + 1, j)) / 2) > slack;
    end
    halved = [false(size(t)); bent];
    [t, order] = sort([t; middle]);
    V = [V; M];
    V = V(order, :);
    halved = find(halved(order));
    open = sort([halved - 1; halved]);
    if isempty(open) || numel(t) > 12000
      break
    end
  end
  poles = [];
  if depth == 16 && ~isempty(open)
    heights = abs(V(open, 1) - centre(1));
    poles = compat_curve_poles(functions{1}, whole{1}, t(open), heights, range, centre(1), scale(1));
  end
end
