function d = diff(t, varargin)
  % The durations between neighbouring datetimes.
  d = compat_duration(diff(compat_unwrap(t), varargin{:}) / 1000, 'hh:mm:ss');
end
