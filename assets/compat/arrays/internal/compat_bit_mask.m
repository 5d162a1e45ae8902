function mask = compat_bit_mask(width)
  % Give the uint64 whose lowest width bits are set.
  mask = intmax('uint64');
  if width < 64
    mask = compat_power_of_two(width) - uint64(1);
  end
end
