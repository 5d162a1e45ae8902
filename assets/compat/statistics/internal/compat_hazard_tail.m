function p = compat_hazard_tail(hazard, upper)
  % Return the lower or upper tail of a distribution from its cumulative hazard.
  if upper
    p = exp(-hazard);
  else
    p = -expm1(-hazard);
  end
end
