function agree(label, value, tolerance)
  % Print a value that must be the same from our functions as from Octave's own.
  if nargin < 3
    tolerance = 1e-10;
  end
  [form, numbers] = flatten(value);
  digits = '';
  if ~isempty(numbers)
    digits = sprintf('%.17g ', numbers);
  end
  fprintf('\nagree\t%s\t%g\t%s\t%s\n', label, tolerance, digits, form);
end
