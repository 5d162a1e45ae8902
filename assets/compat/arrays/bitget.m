function B = bitget(A, places, varargin)
  % Give the bits of whole numbers at given places, where 1 is the lowest.
  % b = bitget(A, bit)
  % b = bitget(A, bit, class) treats a double as that integer class, and not as uint64.
  % Example:
  %   bitget(13, 4:-1:1)
  [A, places] = compat_same_size('bitget', A, places);
  [bits, ~, width] = compat_bits('bitget', A, varargin);
  B = cast(double(bitand(bits, compat_bit_at('bitget', places, width)) ~= 0), class(A));
end
