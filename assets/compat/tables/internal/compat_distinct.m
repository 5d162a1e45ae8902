function [codes, first] = compat_distinct(values)
  % Number the distinct elements of an array in sorted order, with NaN for missing ones, and find the first of each.
  [codes, absent] = compat_column_ranks(values);
  codes(absent) = NaN;
  first = compat_first_places(codes);
end
