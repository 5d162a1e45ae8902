function span = compat_image_span(centres, count)
  % The outer edges of the first and the last of count pixels, whose centres are the first and the last given.
  centres = double([centres(1), centres(end)]);
  step = (centres(2) - centres(1)) / max(count - 1, 1);
  if step == 0
    step = 1;
    centres(2) = centres(1) + count - 1;
  end
  span = centres + [-0.5, 0.5] * step;
end
