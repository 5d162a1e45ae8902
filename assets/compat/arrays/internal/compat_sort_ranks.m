function [ranks, absent] = compat_sort_ranks(values, down, placement, method)
  % Give a column of numbers that ascend in the order in which a sort with these options puts the values.
  values = reshape(values, [], 1);
  if strcmp(method, 'abs')
    [ranks, absent] = compat_row_ranks([abs(double(values)), angle(double(values))]);
  elseif strcmp(method, 'real') && ~isreal(values)
    [ranks, absent] = compat_row_ranks([real(values), imag(values)]);
  else
    [ranks, absent] = compat_ranks(values);
  end
  if down
    ranks = -ranks;
  end
  first = strcmp(placement, 'first') || (down && strcmp(placement, 'auto'));
  ranks(absent) = (numel(ranks) + 1) * (1 - 2 * first);
end
