function t = dateshift(t, where, unit, rule)
  % Move datetimes to the start or the end of a unit of time, or to a day of the week.
  % dateshift(t, 'start', unit) and dateshift(t, 'end', unit), for 'year', 'quarter', 'month', 'week', 'day', 'hour',
  %   'minute' or 'second'. The end of a week or more is the start of its last day; otherwise the next unit's start.
  % dateshift(t, 'dayofweek', d) gives the first such day from t on; d is a name, or a number from 1 for Sunday.
  % dateshift(..., rule) takes 'current', 'next', 'previous', a number of units, or, with 'start', 'nearest'.
  %
  % Example:
  %   dateshift(datetime(2024, 2, 10, 9, 45, 0), 'end', 'month')
  if ~isa(t, 'datetime')
    error(['dateshift: the first input must be a datetime, not a ', class(t), '.']);
  end
  where = compat_one_of('dateshift', 'the second input', where, {'start', 'end', 'dayofweek'});
  if nargin < 4
    rule = [];
  elseif ~isnumeric(rule)
    rules = {'previous', 'current', 'next', 'nearest'};
    rule = compat_one_of('dateshift', 'a rule', rule, rules(1:3 + strcmp(where, 'start')));
  end
  values = compat_unwrap(t);
  if strcmp(where, 'dayofweek')
    t = compat_rewrap(t, values + 864e8 * dateshift_weekday(compat_weekday(values), unit, rule));
    return
  end
  units = {'year', 'quarter', 'month', 'week', 'day', 'hour', 'minute', 'second'};
  unit = find(strcmp(compat_one_of('dateshift', 'a unit', unit, units), units));
  if isempty(rule)
    rule = 0;
  elseif strcmp(rule, 'nearest')
    rule = double(dateshift_start(values, unit, 1) - values <= values - dateshift_start(values, unit, 0));
  elseif ischar(rule)
    rule = find(strcmp(rule, rules)) - 2;
  end
  atEnd = strcmp(where, 'end');
  t = compat_rewrap(t, dateshift_start(values, unit, rule + atEnd) - 864e8 * (atEnd && unit <= 4));
end

function values = dateshift_start(values, unit, shift)
  if unit <= 3
    sizes = [12, 3, 1];
    parts = compat_civil_parts(values);
    months = sizes(unit) * (floor((reshape(parts(:, 2), size(values)) - 1) / sizes(unit)) + shift) + 1;
    values = 864e8 * compat_civil_days(reshape(parts(:, 1), size(values)), months, 1);
  else
    sizes = [7 * 864e8, 864e8, 36e8, 6e7, 1e6];
    sunday = 3 * 864e8;
    values = sunday + sizes(unit - 3) * (floor((values - sunday) / sizes(unit - 3)) + shift);
  end
end

function shift = dateshift_weekday(current, wanted, rule)
  if ~isnumeric(wanted)
    names = [compat_date_names('day', false); compat_date_names('day', true)];
    wanted = mod(find(strcmp(compat_one_of('dateshift', 'a day', wanted, names), names)) - 1, 7) + 1;
  end
  if isempty(rule) || strcmp(rule, 'next')
    rule = 1;
  elseif strcmp(rule, 'previous')
    rule = -1;
  elseif strcmp(rule, 'current')
    rule = 0;
  end
  shift = double(rule > 0) .* (mod(wanted - current, 7) + 7 * (rule - 1)) + double(rule == 0) .* (wanted - current) + ...
          double(rule < 0) .* (7 * (rule + 1) - mod(current - wanted, 7));
end
