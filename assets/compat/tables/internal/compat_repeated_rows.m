function rows = compat_repeated_rows(count, factors)
  % The rows that repmat takes from a table of so many.
  factors = [factors{:}];
  if isscalar(factors) && factors ~= 1 || any(factors(2:end) ~= 1)
    error('repmat: only the rows of a table can be repeated, as in repmat(T, n, 1).');
  end
  rows = repmat((1:count)', factors(1), 1);
end
