function chances = compat_subset_sums(values, count)
  % Return the chances that a random subset of positive whole numbers sums to 0, 1, 2, ...
  % The subset has count members, or any number of them if count is empty.
  step = numel(count);
  ways = zeros(1 + sum([0, count]), 1 + sum([0; values]));
  ways(1, 1) = 1;
  for k = 1:numel(values)
    v = values(k);
    ways(1 + step:end, 1 + v:end) = ways(1 + step:end, 1 + v:end) + ways(1:end - step, 1:end - v);
  end
  chances = ways(end, :) / sum(ways(end, :));
end
