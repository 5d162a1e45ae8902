function labels = compat_polar_labels(given, count, color)
  % A plain text for each of count ticks; those beyond the given labels, or of no colour, are empty.
  labels = repmat({''}, 1, count);
  if isempty(given) || ischar(color)
    return
  elseif isnumeric(given)
    given = compat_tick_labels(given);
  end
  given = cellstr(given);
  for k = 1:min(count, numel(given))
    labels{k} = compat_plain_text(given{k}, 'tex');
  end
end
