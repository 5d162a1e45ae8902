function power = compat_power_of_two(exponent)
  % Give 2 .^ exponent as uint64. It is a product, because Nelson warns when it converts a double above flintmax.
  low = min(exponent, 32);
  power = uint64(2 .^ low) .* uint64(2 .^ (exponent - low));
end
