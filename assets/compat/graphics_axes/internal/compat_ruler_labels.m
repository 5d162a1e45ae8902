function labels = compat_ruler_labels(ruler, ticks, isLog)
  % The labels of ticks along an axis of any kind, in its format if it has one.
  format = '';
  if isfield(ruler, 'format')
    format = ruler.format;
  end
  if isfield(ruler, 'categories')
    names = [{''}, reshape(ruler.categories, 1, [])];
    labels = names(1 + ticks .* (ticks == round(ticks) & ticks >= 1 & ticks < numel(names)));
  elseif isfield(ruler, 'kind')
    times = compat_axis_data(ruler, ticks, false);
    if isempty(format) && strcmp(ruler.kind, 'datetime')
      format = compat_date_format(ticks);
    elseif isempty(format) && ~isscalar(ruler.unit) && any(abs(ticks - round(ticks)) > 1e-6)
      format = 'mm:ss.SSS';
    end
    if ~isempty(format)
      times.Format = format;
    end
    labels = cellstr(times);
  elseif ~isempty(format)
    labels = compat_format_ticks(ticks, format);
  elseif isLog && all(abs(log10(ticks) - round(log10(ticks))) < 1e-9)
    labels = compat_printed_lines(compat_raised(sprintf('%d\n', round(log10(ticks)) + 0)));
    for k = 1:numel(labels)
      labels{k} = ['10', labels{k}];
    end
  elseif isfield(ruler, 'exponent')
    labels = compat_tick_labels(ticks, ruler.exponent);
  elseif isLog && ticks(end) > 100 * ticks(1)
    labels = cell(size(ticks));
    for k = 1:numel(ticks)
      labels(k) = compat_tick_labels(ticks(k));
    end
  else
    labels = compat_tick_labels(ticks);
  end
end
