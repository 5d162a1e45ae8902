function count = datenum(t)
  % Serial date numbers: days, with 1 for 1 January of the year 0.
  count = compat_unwrap(t) / 864e8 + 719529;
end
