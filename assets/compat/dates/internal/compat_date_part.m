function part = compat_date_part(caller, t, index)
  % One of the year, month, day, hour, minute and second of datetimes, or of serial date numbers.
  if isnumeric(t)
    t = datetime(t, 'ConvertFrom', 'datenum');
  elseif ~isa(t, 'datetime')
    error([caller, ': the input must be a datetime, not a ', class(t), '. Convert text with datetime.']);
  end
  values = compat_unwrap(t);
  parts = compat_civil_parts(values);
  part = reshape(parts(:, index), size(values));
end
