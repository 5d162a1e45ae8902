function codes = compat_set_codes(items)
  % Number the rows of items in ascending order, as members of a set: a NaN equals nothing, not even itself.
  [codes, absent] = compat_row_ranks(items);
  if any(absent)
    codes = compat_ranks(codes * (numel(codes) + 1) + cumsum(double(absent)) .* absent);
  end
end
