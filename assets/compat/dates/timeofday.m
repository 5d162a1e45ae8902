function d = timeofday(t)
  % The time since midnight of datetimes, as durations.
  %
  % Example:
  %   timeofday(datetime(2024, 3, 1, 10, 30, 0))
  d = t - dateshift(t, 'start', 'day');
end
