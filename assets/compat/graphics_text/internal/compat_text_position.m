function positions = compat_text_position(frame, pixels)
  % The native Positions that put texts at rows of pixels. Nelson turns them round on a reversed axis, but takes no
  % logarithm.
  one = ones(size(pixels, 1), 1);
  positions = (pixels - one * frame.origin) * frame.inverse;
  positions = one * frame.low + positions .* (one * frame.span);
  positions = one * frame.mirror + positions .* (one * (1 - 2 * frame.reverse));
end
