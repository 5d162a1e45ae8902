function p = compat_gamma_tail(x, a, upper)
  % Return the lower or upper tail of the gamma distribution of shape a, for columns of one length.
  p = NaN(size(x));
  valid = a > 0 & a < Inf & ~isnan(x);
  tails = {'lower', 'upper'};
  if any(valid)
    p(find(valid)) = gammainc(max(x(valid), 0), a(valid), tails{1 + upper});
  end
end
