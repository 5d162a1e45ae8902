function sums = compat_group_sums(values, groups, count)
  % Add up a column of doubles by group, for groups 1 to count.
  sums = zeros(count, 1);
  % In Nelson's sparse, a zero wipes out the sum so far.
  terms = find(values ~= 0);
  if ~isempty(terms)
    sums = full(sparse(groups(terms), ones(size(terms)), values(terms), count, 1));
  end
end
