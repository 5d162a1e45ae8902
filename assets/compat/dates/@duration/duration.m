function d = duration(varargin)
  % Make an array of fixed lengths of time.
  % d = duration(H, MI, S), duration(H, MI, S, MS) or duration(rowsOfThree)
  % d = duration(text) reads hh:mm:ss or dd:hh:mm:ss; 'InputFormat' may also be 'hh:mm' or 'mm:ss'.
  % d = duration(..., 'Format', format), for y, d, h, m, s, dd:hh:mm:ss, hh:mm:ss, mm:ss or hh:mm, with optional .SSS
  %
  % Example:
  %   d = duration(1, 30, 0) + minutes([0, 15])
  %   hours(d)
  count = min(1, nargin);
  while count < nargin && isnumeric(varargin{count + 1})
    count = count + 1;
  end
  options = compat_named_values('duration', struct('InputFormat', '', 'Format', ''), varargin(count + 1:end));
  parts = varargin(1:count);
  if count == 0
    d = compat_duration(0, 'hh:mm:ss');
  elseif isa(parts{1}, 'duration')
    d = parts{1};
  elseif compat_is_text(parts{1})
    d = compat_duration(duration_read(compat_text_cell(parts{1}), options.InputFormat), 'hh:mm:ss');
  else
    if count == 1 && isnumeric(parts{1}) && size(parts{1}, 2) == 3
      parts = num2cell(parts{1}, 1);
    elseif count ~= 3 && count ~= 4
      error('duration: give hours, minutes and seconds, or use hours(x), minutes(x) or seconds(x).');
    end
    parts(end + 1:4) = {0};
    d = compat_duration(36e5 * double(parts{1}) + 6e4 * double(parts{2}) + 1e3 * double(parts{3}) + ...
                        double(parts{4}), 'hh:mm:ss');
  end
  if ~isempty(options.Format)
    d.Format = options.Format;
  end
end

function values = duration_read(texts, format)
  layout = '';
  if ~isempty(format)
    [~, layout] = compat_duration_format(format);
  end
  fields = compat_text_fields(texts);
  values = reshape(compat_scan_durations(fields, layout), size(texts));
  failed = find(isnan(values(:)) & ~compat_fields_match(fields, compat_missing_words()), 1);
  if ~isempty(failed)
    error(['duration: cannot read ''', texts{failed}, '''. Write hh:mm:ss or dd:hh:mm:ss.']);
  end
end
