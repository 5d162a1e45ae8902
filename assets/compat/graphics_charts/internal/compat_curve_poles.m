function poles = compat_curve_poles(f, whole, t, heights, range, centre, scale)
  % Among the places t where a function would not settle, those where it is far greater than just beside them.
  % That tells a pole from a jump. heights are its distances there from its centre, and scale is its usual spread.
  near = 1e-4 * (range(2) - range(1));
  last = [find(diff(t) > 10 * near); numel(t)];
  first = [1; last(1:end - 1) + 1];
  poles = [];
  for k = 1:numel(last)
    [peak, place] = max(heights(first(k):last(k)));
    at = t(first(k) + place - 1);
    beside = [at - near; at + near];
    beside = compat_function_values(f, {beside(beside >= range(1) & beside <= range(2))}, whole);
    if peak > 2 * scale && peak > 1.2 * max(abs(beside - centre))
      poles(end + 1) = at;
    end
  end
end
