function B = bitset(A, places, varargin)
  % Set the bits of whole numbers at given places, where 1 is the lowest.
  % B = bitset(A, bit)
  % B = bitset(A, bit, V) clears the bit where V is zero.
  % A last input such as 'int8' treats a double as that integer class, and not as uint64.
  % Example:
  %   bitset(uint8(9), 1, 0)
  on = true;
  if ~isempty(varargin) && (isnumeric(varargin{1}) || islogical(varargin{1}))
    on = varargin{1} ~= 0;
    varargin = varargin(2:end);
  end
  [A, places] = compat_same_size('bitset', A, places);
  [A, on] = compat_same_size('bitset', A, on);
  [A, places] = compat_same_size('bitset', A, places);
  [bits, kind, width] = compat_bits('bitset', A, varargin);
  bit = compat_bit_at('bitset', places, width);
  bits = bitor(bits, bit);
  bit(on) = 0;
  B = compat_unbits(bitxor(bits, bit), kind, width, A);
end
