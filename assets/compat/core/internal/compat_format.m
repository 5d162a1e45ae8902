function text = compat_format(caller, format, args)
  % Format values as MATLAB's sprintf does.
  % Each element is paired with a conversion that Nelson's own sprintf gets right, which then writes the digits.
  [specs, ending, order] = compat_format_parse(reshape(format, 1, []));
  if isempty(specs)
    text = compat_format_write({ending}, {});
    return
  elseif any(order > numel(args))
    compat_stat_error(caller, 'the format names value %d, and there are only %d.', max(order), numel(args));
  elseif ~isempty(order)
    args = args(order);
  end
  slots = [specs.slots];
  if isempty(args)
    args = cell(1, numel(slots));
  end
  [items, numbers, isText] = compat_format_items(caller, slots, args);
  count = numel(items);
  pieces = cell(1, count);
  isWidth = zeros(1, count) > 0;
  slot = 0;
  next = ending;
  for k = 1:numel(specs)
    spec = specs(k);
    stars = numel(spec.slots) - 1;
    used = rem(count, numel(slots));
    if used > 0 && used >= slot && used <= slot + stars
      % The values run out here, and the text stops short of this conversion.
      next = spec.before;
    end
    for star = 1:stars
      isWidth(slot + star:numel(slots):count) = true;
    end
    slot = slot + stars + 1;
    at = slot:numel(slots):count;
    if stars > 0
      for place = at
        sized = compat_format_sized(spec, numbers(place - stars:place - 1));
        [fitted, values] = compat_format_fit(sized, items(place), numbers(place), isText(place));
        pieces(place) = fitted;
        items(place) = values;
      end
    elseif ~isempty(at)
      [fitted, values] = compat_format_fit(spec, items(at), numbers(at), isText(at));
      pieces(at) = fitted;
      items(at) = values;
    end
  end
  text = compat_format_write(pieces(~isWidth), items(~isWidth));
  if used > 0
    text = [text, compat_format_write({next}, {})];
  end
end

function spec = compat_format_sized(spec, sizes)
  % Put the values of * in their places.
  if strcmp(spec.width, '*')
    spec.flags = [spec.flags, repmat('-', 1, double(sizes(1) < 0))];
    spec.width = builtin('sprintf', '%d', max(abs(sizes(1)), 1));
  end
  if strcmp(spec.precision, '.*')
    spec.precision = '';
    if sizes(end) >= 0
      spec.precision = builtin('sprintf', '.%d', sizes(end));
    end
  end
end

function text = compat_format_write(pieces, items)
  % Nelson's time grows with the square of the text's length, so write it in parts.
  step = 200;
  parts = cell(1, ceil(numel(pieces) / step));
  for k = 1:numel(parts)
    range = (k - 1) * step + 1:min(k * step, numel(pieces));
    values = {};
    if ~isempty(items)
      values = items(range);
    end
    % An empty %s at the front keeps the format from being empty.
    parts{k} = builtin('sprintf', ['%s', pieces{range}], '', values{:});
  end
  text = reshape(['', parts{:}], 1, []);
end
