function out = compat_duration_unit(caller, x, unit, format)
  % Convert between a duration and a number of units of so many milliseconds.
  if isa(x, 'duration')
    out = compat_unwrap(x) / unit;
  elseif (isnumeric(x) && isreal(x)) || islogical(x)
    out = compat_duration(double(x) * unit, format);
  else
    error([caller, ': the input must be real numbers or a duration, not a ', class(x), '.']);
  end
end
