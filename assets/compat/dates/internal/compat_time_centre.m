function out = compat_time_centre(operation, x, options)
  % Take a mean or a median of datetimes or durations. Measuring from the earliest keeps sums exact.
  values = compat_unwrap(x);
  origin = 0;
  if isa(x, 'datetime') && any(isfinite(values(:)))
    origin = min(values(isfinite(values)));
  end
  options = compat_nan_flags(options);
  out = compat_rewrap(x, origin + operation(values - origin, options{:}));
end
