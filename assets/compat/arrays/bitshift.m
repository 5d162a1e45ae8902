function B = bitshift(A, shifts, varargin)
  % Shift the bits of whole numbers to the left, or for a negative count to the right.
  % B = bitshift(A, k)
  % B = bitshift(A, k, class) treats a double as that integer class, and not as uint64.
  % Bits that pass either end are lost. A shift to the right keeps the sign.
  % Example:
  %   bitshift(uint8(200), [-2 1])
  [A, shifts] = compat_same_size('bitshift', A, double(shifts));
  if any(shifts(:) ~= fix(shifts(:)))
    error('bitshift:shift', 'bitshift: the shift must be a whole number.');
  end
  if nargin == 2 && isa(A, 'double') && isreal(A)
    B = floor(A .* 2 .^ shifts);
    if all(A(:) >= 0 & A(:) == fix(A(:)) & A(:) < 2 ^ 64 & B(:) < 2 ^ 64)
      return
    end
  end
  [bits, kind, width] = compat_bits('bitshift', A, varargin);
  shifts = max(-width, min(width, shifts));
  for shift = reshape(unique(shifts(shifts ~= 0)), 1, [])
    chosen = shifts == shift;
    part = bits(chosen);
    if shift > 0
      part = bitand(part, compat_bit_mask(width - shift)) .* compat_power_of_two(shift);
    else
      part = bitxor(part, bitand(part, compat_bit_mask(-shift))) ./ compat_power_of_two(-shift);
      signs = bitxor(compat_bit_mask(width), compat_bit_mask(width + shift));
      negative = A(chosen) < 0;
      if any(negative)
        part(negative) = bitor(part(negative), signs);
      end
    end
    bits(chosen) = part;
  end
  B = compat_unbits(bits, kind, width, A);
end
