function varargout = compat_format_fit(spec, items, numbers, isText)
  % Return [pieces, items]: for each item of one conversion, a format and a value that Nelson's sprintf gets right.
  letter = spec.slots(end);
  start = [spec.before, '%', spec.flags, spec.width, spec.precision];
  special = ~isfinite(numbers);
  whole = ~isText & ~special & numbers == fix(numbers);
  switch letter
    case {'d', 'i'}
      fits = whole & abs(numbers) <= 2 ^ 63;
      letter = 'd';
    case {'u', 'o', 'x', 'X'}
      fits = whole & numbers >= 0 & numbers <= 2 ^ 63;
    case {'c', 's'}
      fits = whole & numbers >= 0 & numbers <= 65535;
      if any(fits)
        items(fits) = num2cell(char(numbers(fits)));
      end
      isText = isText | fits;
    otherwise
      fits = ~isText;
  end
  if letter == 'd' || letter == 'u'
    for k = find(whole & numbers >= 2 ^ 63)
      if isa(items{k}, 'uint64')
        items{k} = mat2str(items{k});
        isText(k) = true;
      end
    end
  end
  pieces = cell(1, numel(items));
  pieces(:) = {[start, 'e', spec.after]};
  if any(fits)
    pieces(fits) = {[start, letter, spec.after]};
  end
  if letter == 's' && ~isempty(spec.precision)
    limit = str2double(['0', spec.precision(2:end)]);
    for k = find(isText & cellfun('length', items) > limit)
      items{k} = items{k}(1:limit);
    end
  end
  if any(special)
    items(special) = {'NaN'};
    names = {'-Inf', [spec.flags(find(spec.flags == '+', 1)), 'Inf']};
    for k = find(isinf(numbers))
      items{k} = names{1 + (numbers(k) > 0)};
    end
    isText = isText | special;
  end
  if any(isText)
    pieces(isText) = {[spec.before, '%s', spec.after]};
    if ~isempty(spec.width)
      items(isText) = compat_format_pad(items(isText), str2double(spec.width), any(spec.flags == '-'));
    end
  end
  varargout = {pieces, items};
end

function texts = compat_format_pad(texts, width, left)
  spaces = blanks(width);
  lacking = width - cellfun('length', texts);
  for k = find(lacking > 0)
    if left
      texts{k} = [texts{k}, spaces(1:lacking(k))];
    else
      texts{k} = [spaces(1:lacking(k)), texts{k}];
    end
  end
end
