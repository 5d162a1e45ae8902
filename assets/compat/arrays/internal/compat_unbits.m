function A = compat_unbits(bits, kind, width, like)
  % Turn the bits that compat_bits gave back into numbers of the class of like.
  A = cast(bits, kind);
  if kind(1) == 'i'
    negative = bitand(bits, compat_power_of_two(width - 1)) ~= 0;
    if any(negative(:))
      A(negative) = bitxor(cast(bitxor(bits(negative), compat_bit_mask(width)), kind), cast(-1, kind));
    end
  end
  if islogical(like)
    A = double(A);
  else
    A = cast(A, class(like));
  end
end
