function totals = compat_tally(index, values, count)
  % Return a column of count sums, where each of the doubles values (or one for all) is added at its index.
  totals = zeros(count, 1);
  if ~isempty(index)
    totals = full(sparse(index(:), ones(numel(index), 1), values(:) + zeros(numel(index), 1), count, 1));
  end
end
