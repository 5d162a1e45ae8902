function limits = compat_fill_box(ax, rulers, limits, pixels)
  % After axis('equal'), widen the limits of x or y, the rows of limits, until the box fills its place.
  ratio = get(ax, 'DataAspectRatio', 'native');
  perPixel = (limits(:, 2) - limits(:, 1))' ./ ratio(1:2) ./ pixels;
  [~, k] = min(perPixel);
  if ~isfield(rulers{k}, 'Lim')
    limits(k, :) = sum(limits(k, :)) / 2 + [-0.5 0.5] * perPixel(3 - k) * pixels(k) * ratio(k);
  end
end
