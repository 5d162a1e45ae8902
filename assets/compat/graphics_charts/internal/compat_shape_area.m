function [parts, p] = compat_shape_area(p, scene)
  % The parts of an area: a polygon for each run of values that are not missing.
  parts = {};
  if numel(p.XData) ~= numel(p.YData) || isempty(p.YData)
    return
  end
  low = p.BaseValue + zeros(size(p.YData));
  y = p.YData;
  if scene.state.place(1) > 1 && numel(scene.state.below) == numel(y)
    low = scene.state.below;
    y = y + low;
  end
  order = compat_stable_order(p.XData', 'ascend')';
  x = p.XData(order);
  y = y(order);
  low = low(order);
  present = [false, isfinite(x) & isfinite(y), false];
  first = find(present(2:end) & ~present(1:end - 1));
  last = find(~present(2:end) & present(1:end - 1)) - 1;
  if isempty(first)
    return
  end
  longest = max(last - first) + 1;
  X = zeros(2 * longest, numel(first));
  Y = X;
  for k = 1:numel(first)
    out = min(first(k) + (0:longest - 1), last(k));
    back = out(end:-1:1);
    X(:, k) = [x(out), x(back)]';
    Y(:, k) = [y(out), low(back)]';
  end
  parts = {compat_fill_part(X, Y, [], scene.color, p)};
end
