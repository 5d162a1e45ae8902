function out = years(x)
  % Turn numbers of years of 365.2425 days into durations, or durations into such numbers.
  %
  % Example:
  %   years(years(1.5) + duration(12, 0, 0))
  out = compat_duration_unit('years', x, 31556952000, 'y');
end
