function codes = double(c)
  % The place of each element among the categories, with NaN for an undefined one.
  codes = compat_unwrap(c);
end
