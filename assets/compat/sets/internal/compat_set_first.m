function first = compat_set_first(codes, count)
  % Give a column of the first place in codes of each number from 1 to count, or 0 where it has none.
  first = zeros(count, 1);
  if ~isempty(codes)
    first(codes(end:-1:1)) = (numel(codes):-1:1)';
  end
end
