function count = posixtime(t)
  % The seconds from 1970 in UTC to datetimes. One with no time zone is taken to be in UTC.
  %
  % Example:
  %   posixtime(datetime(2024, 3, 1))
  if ~isa(t, 'datetime')
    error(['posixtime: the input must be a datetime, not a ', class(t), '.']);
  end
  count = (compat_unwrap(t) - compat_zone_offset(t.TimeZone)) / 1e6;
end
