function place = compat_from_pixels(place, units, whole)
  % A rectangle in other units, from pixels. whole is the size in pixels of what holds it.
  place = place ./ compat_to_pixels([1 1 1 1], units, whole);
end
