function lambda = compat_multipliers(set, u)
  % Sort the multipliers of the rows of compat_constraints into the fields of a solver's lambda.
  n = size(set.C, 2);
  last = cumsum([set.counts, n, n]);
  every = zeros(last(4), 1);
  every(set.rows) = u;
  lambda = struct('lower', every(last(2) + 1:last(3), 1), 'upper', every(last(3) + 1:last(4), 1), ...
                  'eqlin', every(1:last(1), 1), 'ineqlin', every(last(1) + 1:last(2), 1));
end
