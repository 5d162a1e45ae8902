function [bits, kind, width] = compat_bits(caller, A, assumed)
  % Give the two's complement bits of whole numbers as uint64, with the integer class that they stand for.
  % assumed is a cell that holds the name of that class, or is empty.
  kind = class(A);
  if ~isinteger(A)
    kind = 'uint64';
  end
  if ~isempty(assumed)
    kind = validatestring(assumed{1}, {'uint8', 'uint16', 'uint32', 'uint64', 'int8', 'int16', 'int32', 'int64'}, caller);
  end
  if numel(assumed) > 1 || (isinteger(A) && ~isa(A, kind))
    error([caller, ':class'], [caller, ': the last input must name the class of an integer input.']);
  end
  if ~isinteger(A)
    if ~(isfloat(A) || islogical(A)) || ~isreal(A) || any(double(cast(A(:), kind)) ~= double(A(:)))
      error([caller, ':input'], [caller, ': the input must hold whole numbers in the range of ', kind, '.']);
    end
    A = cast(A, kind);
  end
  width = str2double(kind(kind <= '9'));
  bits = uint64(A);
  negative = A < 0;
  if any(negative(:))
    bits(negative) = bitxor(uint64(bitxor(A(negative), cast(-1, kind))), compat_bit_mask(width));
  end
end
