function p = betacdf(varargin)
  % Chance of at most x in the beta distribution of shapes a and b.
  % p = betacdf(x, a, b), or betacdf(..., 'upper') for the chance of a greater value
  % Example:
  %   betacdf(0.5, 2, 3)
  [upper, args] = compat_distribution_tail(varargin);
  [x, a, b, form] = compat_distribution_inputs('betacdf', args, {[], [], []});
  inside = min(max(x, 0), 1);
  if upper
    p = compat_beta_tail(1 - inside, inside, b, a);
  else
    p = compat_beta_tail(inside, 1 - inside, a, b);
  end
  p = compat_distribution_result(p, a > 0 & b > 0 & ~isnan(x), form);
end
