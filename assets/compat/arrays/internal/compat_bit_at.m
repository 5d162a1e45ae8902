function bit = compat_bit_at(caller, places, width)
  % Give the uint64 that has only the bit at each place set. Place 1 is the lowest.
  places = double(places);
  if any(places(:) < 1 | places(:) > width | places(:) ~= fix(places(:)))
    error([caller, ':bit'], sprintf('%s: the place of a bit must be a whole number from 1 to %d.', caller, width));
  end
  bit = compat_power_of_two(places - 1);
end
