function names = compat_date_names(kind, short)
  % The English names of the months, or of the days from Sunday, whole or of three letters.
  if strcmp(kind, 'month')
    names = {'January'; 'February'; 'March'; 'April'; 'May'; 'June'; 'July'; 'August'; 'September'; 'October'; ...
             'November'; 'December'};
  else
    names = {'Sunday'; 'Monday'; 'Tuesday'; 'Wednesday'; 'Thursday'; 'Friday'; 'Saturday'};
  end
  for k = 1:numel(names) * short
    names{k} = names{k}(1:3);
  end
end
