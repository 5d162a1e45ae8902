function t = subsasgn(t, steps, value)
  % Assign to or delete elements of a datetime array, or set one of its properties.
  if ~strcmp(steps(1).type, '.')
    t = compat_wrapped_subsasgn(t, steps, value, NaN);
    return
  end
  inner = struct(t);
  names = {'Year', 'Month', 'Day', 'Hour', 'Minute', 'Second', 'Format', 'TimeZone'};
  name = compat_one_of('datetime', 'a property', steps(1).subs, names);
  if strcmp(name, 'Format')
    inner.format = char(value);
    compat_date_tokens(compat_datetime_format([], inner.format));
  elseif strcmp(name, 'TimeZone')
    shift = compat_zone_offset(char(value)) - compat_zone_offset(inner.zone);
    if ~isempty(inner.zone) && ~isempty(char(value))
      inner.values = inner.values + shift;
    end
    inner.zone = char(value);
  elseif isscalar(value) || isequal(size(value), size(inner.values))
    parts = compat_civil_parts(inner.values);
    parts(:, strcmp(name, names(1:6))) = value(:);
    inner.values = reshape(compat_unwrap(datetime(parts)), size(inner.values));
  else
    error(['datetime: ', name, ' must be one number, or one for each element.']);
  end
  t = compat_datetime(inner.values, inner.format, inner.zone);
end
