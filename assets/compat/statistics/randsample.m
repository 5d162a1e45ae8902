function y = randsample(population, k, replacing, weights)
  % Random sample of k values from a vector, or from 1:n as a column.
  % y = randsample(n, k) and randsample(population, k) draw without replacement.
  % y = randsample(..., true) draws with replacement, and randsample(..., true, w) with the weights w.
  % Example:
  %   randsample(10, 3)
  replacing = nargin > 2 && replacing;
  n = numel(population);
  counted = compat_stat_is_count(population, 1);
  if counted
    n = double(population);
  end
  if ~compat_stat_is_count(k, 0) || k > n && (~replacing || n == 0)
    compat_stat_error('randsample', 'k must be a whole number, and without replacement no more than the population.');
  end
  if nargin > 3 && ~isempty(weights)
    if ~(replacing && numel(weights) == n && all(weights >= 0 & isfinite(weights)) && any(weights > 0))
      compat_stat_error('randsample', 'weights need replacement, and one nonnegative number for each member.');
    end
    running = cumsum(double(weights(:)));
    y = 1 + compat_count_below(running, running(end) * rand(k, 1), true);
  elseif replacing || k == 0
    y = 1 + floor(n * rand(k, 1));
  else
    y = reshape(randperm(n, k), k, 1);
  end
  if ~counted
    if size(population, 1) == 1
      y = y';
    end
    y = compat_elements(population, y);
  end
end
