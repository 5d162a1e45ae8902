function tf = compat_stat_is_count(value, least)
  % Tell whether value is one whole number that is at least least.
  tf = isnumeric(value) && isscalar(value) && isreal(value) && isfinite(value) && value >= least ...
    && value == fix(value);
end
