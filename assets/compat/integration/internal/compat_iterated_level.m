function q = compat_iterated_level(fun, limits, settings, outer, weights)
  % Integrate over the variables after those in outer, a cell of columns. The result has a value for each row.
  % weights says how much each row counts in the whole integral.
  caller = settings.caller;
  level = numel(outer) + 1;
  if level > size(limits, 1)
    q = compat_integrand(caller, fun, outer);
    return
  end
  count = 1;
  if level > 1
    count = numel(weights);
    settings.weights = weights;
  end
  % Batches bound the memory that the inner levels take.
  batch = 1000;
  if count > batch
    q = zeros(count, 1);
    for first = 1:batch:count
      part = (first:min(first + batch - 1, count))';
      q(part) = compat_iterated_level(fun, limits, settings, compat_pick_rows(outer, part), weights(part));
    end
    return
  end
  paths = zeros(count, 2);
  for side = 1:2
    limit = limits{level, side};
    if ~isnumeric(limit)
      limit = reshape(limit(outer{:}), [], 1);
    end
    paths(:, side) = limit;
  end
  integrand = @(abscissas, owners, shares) compat_iterated_level(fun, limits, settings, ...
    [compat_pick_rows(outer, owners), {abscissas}], shares .* weights(owners, 1));
  [q, bound, ~, trouble] = compat_quadrature(integrand, paths, settings);
  if level == 1
    compat_integral_warn(caller, trouble, bound);
  elseif ~isempty(trouble)
    error([caller, ':inner'], [caller, ': an inner integral failed: ', trouble, '. The result is NaN.']);
  end
end
