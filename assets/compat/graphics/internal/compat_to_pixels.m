function place = compat_to_pixels(place, units, whole)
  % A rectangle in pixels, from other units. whole is the size in pixels of what holds it.
  each = struct('pixels', [1 1], 'normalized', whole, 'inches', [96 96], 'centimeters', [96 96] / 2.54, ...
    'points', [96 96] / 72, 'characters', [6 15]);
  place = place .* [each.(units), each.(units)];
end
