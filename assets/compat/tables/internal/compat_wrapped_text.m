function texts = compat_wrapped_text(x, options)
  % Write the elements of a wrapped array (see compat_is_wrapped) as a cell of the same size. options may hold a format.
  if numel(options) > any(strcmp(class(x), {'datetime', 'duration'}))
    error([class(x), ': too many inputs for a conversion to text. Names are always in English.']);
  end
  inner = struct(x);
  if ~isempty(options)
    inner.format = char(options{1});
  end
  switch class(x)
    case 'datetime'
      texts = compat_datetime_text(x, inner.format);
    case 'duration'
      texts = compat_duration_text(x, inner.format);
    case 'calendarDuration'
      texts = compat_calendar_text(x);
    otherwise
      names = [inner.names; {'<undefined>'}];
      inner.values(isnan(inner.values)) = numel(names);
      texts = reshape(names(inner.values(:)), size(inner.values));
  end
end
