function x = betaincinv(y, z, w, tail)
  % Inverse of the incomplete beta function.
  % x = betaincinv(y, z, w), or betaincinv(y, z, w, 'upper') for the integral from x to 1
  % Example:
  %   x = betaincinv(0.3, 2, 5);
  if nargin > 3 && strcmp(compat_stat_choice('betaincinv', 'the tail', tail, {'lower', 'upper'}), 'upper')
    x = 1 ./ (1 + w .* finv(y, 2 * w, 2 * z) ./ z);
  else
    x = betainv(y, z, w);
  end
end
