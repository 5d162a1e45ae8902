function [key, prefix] = compat_group_bins(caller, key, bins)
  % Sort a grouping variable into bins, as an ordinal categorical. prefix goes before the variable's name.
  % bins is 'none', a unit or a part of a date, a list of edges, a number of bins, or a duration as their width.
  prefix = 'disc_';
  if ischar(bins) || isstring(bins)
    prefix = [lower(char(bins)), '_'];
    if strcmpi(bins, 'none')
      prefix = '';
    elseif isa(key, 'datetime')
      key = group_bins_dates(caller, key, bins);
    elseif isa(key, 'duration')
      units = {'second', 'minute', 'hour', 'day', 'year'};
      key = compat_time_bins(key, feval([compat_one_of(caller, 'bins of durations', bins, units), 's'], 1));
    else
      error([caller, ': the bins ''', char(bins), ''' need a datetime variable, not a ', class(key), '.']);
    end
  elseif isa(key, 'datetime') || isa(key, 'duration')
    key = compat_time_bins(key, bins);
  else
    key = discretize(key, bins, 'categorical');
  end
end

function key = group_bins_dates(caller, t, unit)
  units = {'second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'};
  cycles = {'secondofminute', 'minuteofhour', 'hourofday', 'dayofweek', 'dayname', 'dayofmonth', 'dayofyear', ...
            'weekofyear', 'monthname', 'monthofyear', 'quarterofyear'};
  unit = compat_one_of(caller, 'bins of datetimes', unit, [units, cycles]);
  switch unit
    case 'secondofminute'
      key = categorical(floor(second(t)), 0:59);
    case 'minuteofhour'
      key = categorical(minute(t), 0:59);
    case 'hourofday'
      key = categorical(hour(t), 0:23);
    case 'dayofweek'
      key = categorical(weekday(t), 1:7);
    case 'dayname'
      key = categorical(weekday(t), 1:7, compat_date_names('day', false));
    case 'dayofmonth'
      key = categorical(day(t), 1:31);
    case 'dayofyear'
      key = categorical(day(t, unit), 1:366);
    case 'weekofyear'
      key = categorical(week(t), 1:54);
    case 'monthname'
      key = categorical(month(t), 1:12, compat_date_names('month', false));
    case 'monthofyear'
      key = categorical(month(t), 1:12);
    case 'quarterofyear'
      key = categorical(quarter(t), 1:4, {'Q1', 'Q2', 'Q3', 'Q4'});
    otherwise
      key = group_bins_periods(t, unit, find(strcmp(unit, units)));
  end
  key = categorical(key, 'Ordinal', true);
end

function key = group_bins_periods(t, unit, index)
  starts = dateshift(t, 'start', unit);
  if all(isnat(starts))
    key = categorical(starts);
    return
  end
  steps = {seconds(1), minutes(1), hours(1), caldays(1), calweeks(1), calmonths(1), calmonths(3), calyears(1)};
  stamp = 'dd-MMM-uuuu HH:mm:ss';
  formats = {stamp, stamp, stamp, 'dd-MMM-uuuu', stamp, 'MMM-uuuu', 'QQQ uuuu', 'uuuu'};
  % Periods with no data are categories too, for IncludeEmptyGroups, unless they would far outnumber the rows.
  if index <= 3 && (max(starts) - min(starts)) / steps{index} > 10000 + 10 * numel(t)
    periods = unique(starts(~isnat(starts)));
  else
    periods = min(starts):steps{index}:max(starts);
  end
  names = cellstr(periods(:), formats{index});
  if strcmp(unit, 'week')
    names = compat_interval_names(names, cellstr(periods(:) + 7, stamp));
  end
  [~, codes] = ismember(starts, periods);
  codes(codes == 0) = NaN;
  key = compat_categorical(codes, names, true);
end
