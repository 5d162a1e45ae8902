function B = bitcmp(A, varargin)
  % Flip every bit of whole numbers.
  % B = bitcmp(A)
  % B = bitcmp(A, class) treats a double as that integer class, and not as uint64.
  % Example:
  %   bitcmp(uint8(5))
  [bits, kind, width] = compat_bits('bitcmp', A, varargin);
  B = compat_unbits(bitxor(bits, compat_bit_mask(width)), kind, width, A);
end
