function offset = compat_zone_offset(zone)
  % The offset of a time zone from UTC, in microseconds. Nelson has no rules of summer time, so zones are fixed.
  if isempty(zone) || any(strcmp(zone, {'UTC', 'Etc/UTC', 'GMT', 'Z'}))
    offset = 0;
    return
  end
  fields = compat_text_fields({zone});
  [offset, at, found] = compat_scan_offset(fields.text, fields.first, true);
  if ~found || at <= fields.last
    error(['datetime: the time zone ''', zone, ''' is not supported. Use ''UTC'' or a fixed offset such as ', ...
           '''+01:00'', which does not follow summer time.']);
  end
end
