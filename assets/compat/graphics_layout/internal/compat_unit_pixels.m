function pixels = compat_unit_pixels(units, whole)
  % The width and height in pixels of one of the Units, where whole is the size of a normalized one.
  sizes = struct('pixels', [1, 1], 'points', [4, 4] / 3, 'inches', [96, 96], 'centimeters', [96, 96] / 2.54, ...
    'characters', [6, 15], 'normalized', whole);
  if ~ischar(units) || ~isfield(sizes, units)
    error('graphics:units', 'Units must be normalized, pixels, points, inches, centimeters or characters.');
  end
  pixels = sizes.(units);
end
