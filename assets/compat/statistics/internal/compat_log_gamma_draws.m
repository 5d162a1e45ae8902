function r = compat_log_gamma_draws(a)
  % Return the logarithms of gamma variates for a column of shapes. The variates of a small shape would underflow.
  % Method: Marsaglia and Tsang's rejection (2000), with a power of a uniform variate for shapes below 1.
  r = NaN(size(a));
  r(a == 0) = -Inf;
  open = find(a > 0 & a < Inf);
  while ~isempty(open)
    small = double(a(open) < 1);
    d = a(open) + small - 1 / 3;
    z = randn(numel(open), 1);
    v = max(1 + z ./ sqrt(9 * d), 0) .^ 3;
    r(open) = log(d .* v) + small .* log1p(-rand(numel(open), 1)) ./ a(open);
    open = open(~(log(rand(numel(open), 1)) < z .* z / 2 + d .* (1 - v + log(v))));
  end
end
