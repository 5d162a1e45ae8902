function gap = compat_spacing(x, bits, least)
  % Find the spacing at x of numbers with so many bits of precision, of which the smallest is 2 ^ least.
  gap = x;
  if ~isempty(x)
    [~, exponent] = log2(x);
    gap = 2 .^ max(exponent - bits, least);
    gap(x == 0) = 2 ^ least;
    gap(~isfinite(x)) = NaN;
  end
end
