function x = gammaincinv(y, a, tail)
  % Inverse of the incomplete gamma function.
  % x = gammaincinv(y, a), or gammaincinv(y, a, 'upper') for the integral from x on
  % Example:
  %   x = gammaincinv(0.3, 2);
  [y, a, form] = compat_distribution_inputs('gammaincinv', {y, a}, {[], []});
  sides = {y, 1 - y};
  if nargin > 2 && strcmp(compat_stat_choice('gammaincinv', 'the tail', tail, {'lower', 'upper'}), 'upper')
    sides = {1 - y, y};
  end
  valid = a > 0 & a < Inf;
  x = compat_distribution_result(compat_invert_cdf('gam', sides{:}, valid .* a, {a}), valid, form);
end
