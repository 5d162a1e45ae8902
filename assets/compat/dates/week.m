function number = week(t, kind)
  % The weeks of the year of datetimes.
  % week(t) or week(t, 'weekofyear') starts weeks on Sunday, and week 1 on 1 January.
  % week(t, 'iso-weekofyear') follows ISO 8601.
  %
  % Example:
  %   week(datetime(2024, 3, 1))
  if nargin > 1 && ~strcmp(compat_one_of('week', 'a kind', kind, {'weekofyear', 'iso-weekofyear'}), 'weekofyear')
    thursday = t + (4 - day(t, 'iso-dayofweek'));
    number = ceil(day(thursday, 'dayofyear') / 7);
  else
    number = ceil((day(t, 'dayofyear') + 7 - day(t, 'dayofweek')) / 7);
  end
end
