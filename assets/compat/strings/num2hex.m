function text = num2hex(A)
  % Write the bits of floating-point numbers in hexadecimal, a row for each.
  % text = num2hex(A)
  % Example:
  %   num2hex([1; -2])
  if ~isfloat(A) || ~isreal(A)
    compat_stat_error('num2hex', 'the input must be real, and double or single.');
  end
  bytes = flipud(reshape(double(typecast(reshape(A, 1, []), 'uint8')), 8 - 4 * isa(A, 'single'), []));
  digits = '0123456789abcdef';
  halves = [floor(bytes(:).' / 16); mod(bytes(:).', 16)];
  text = reshape(digits(halves(:).' + 1), 2 * size(bytes, 1), []).';
end
