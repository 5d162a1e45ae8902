function x = compat_least_count(name, p, high, parameters)
  % Return the least whole numbers, up to high, at which the distribution function <name>cdf reaches p.
  low = -ones(size(p));
  x = high;
  while any(x - low > 1 & x < flintmax())
    middle = ceil((low + x) / 2);
    % The allowance keeps a chance that is met exactly from being missed by rounding.
    reached = feval([name, 'cdf'], middle, parameters{:}) >= p * (1 - 64 * eps);
    x(find(reached)) = middle(reached);
    low(find(~reached)) = middle(~reached);
  end
end
