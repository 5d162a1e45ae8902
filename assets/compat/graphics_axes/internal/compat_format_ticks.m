function labels = compat_format_ticks(ticks, format)
  % The labels of numeric ticks in a format of sprintf's, in which the flag ',' separates thousands.
  named = struct('usd', '$%,.2f', 'eur', '€%,.2f', 'gbp', '£%,.2f', 'jpy', '¥%,.0f', 'degrees', '%g°', ...
    'percentage', '%g%%');
  if isfield(named, format)
    format = named.(format);
  end
  grouped = ~isempty(regexp(format, '%[-+#0 ]*,', 'once'));
  format = regexprep(format, '(%[-+#0 ]*),', '$1');
  if grouped
    format = strrep(format, '%g', '%.15g');
  end
  labels = cell(numel(ticks), 1);
  for k = 1:numel(ticks)
    text = sprintf(format, ticks(k) + 0);
    if grouped
      first = find(text >= '0' & text <= '9', 1);
      last = first - 1 + numel(regexp(text, '\d+', 'match', 'once'));
      for place = last - 3:-3:first
        text = [text(1:place), ',', text(place + 1:end)];
      end
    end
    labels{k} = text;
  end
end
