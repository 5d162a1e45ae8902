function out = compat_time_interp(x, samples, queries, options)
  % Interpolate samples that were taken at datetimes or durations.
  values = compat_align({x, queries});
  origin = min(values{1}(:));
  if compat_is_wrapped(samples)
    out = compat_rewrap(samples, interp1(values{1} - origin, compat_unwrap(samples), values{2} - origin, options{:}));
  else
    out = interp1(values{1} - origin, samples, values{2} - origin, options{:});
  end
end
