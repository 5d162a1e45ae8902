function out = day(t, kind)
  % The days of datetimes, as numbers or names.
  % day(t), or day(t, kind) for 'dayofmonth', 'dayofweek' (Sunday is 1), 'iso-dayofweek' (Monday is 1), 'dayofyear',
  % 'name' or 'shortname'
  %
  % Example:
  %   day(datetime(2024, 3, 1), 'dayofyear')
  out = compat_date_part('day', t, 3);
  if nargin < 2
    return
  end
  kind = compat_one_of('day', 'a kind', kind, {'dayofmonth', 'dayofweek', 'iso-dayofweek', 'dayofyear', 'name', ...
                                               'shortname'});
  count = compat_civil_days(year(t), month(t), out);
  switch kind
    case 'dayofweek'
      out = compat_weekday(864e8 * count);
    case 'iso-dayofweek'
      out = compat_weekday(864e8 * (count - 1));
    case 'dayofyear'
      out = count - compat_civil_days(year(t), 1, 0);
    case {'name', 'shortname'}
      out = compat_named_part(compat_weekday(864e8 * count), 'day', strcmp(kind, 'shortname'));
  end
end
