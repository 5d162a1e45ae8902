function texts = compat_datetime_text(t, format)
  % Write the elements of a datetime array in a format, as a cell of the same size.
  inner = struct(t);
  texts = cell(size(inner.values));
  if isempty(texts)
    return
  end
  values = inner.values(:);
  finite = isfinite(values);
  values(~finite) = 0;
  parts = compat_civil_parts(values);
  [symbols, widths, literals] = compat_date_tokens(compat_datetime_format(values, format));
  blocks = cell(size(literals));
  for k = 1:numel(symbols)
    if symbols(k) == ' '
      blocks{k} = repmat(double(literals{k}), numel(values), 1);
    else
      blocks{k} = datetime_text_block(symbols(k), widths(k), values, parts, inner.zone);
    end
  end
  texts(:) = compat_block_text([blocks{:}]);
  texts(isnan(inner.values)) = {'NaT'};
  texts(inner.values == Inf) = {'Inf'};
  texts(inner.values == -Inf) = {'-Inf'};
end

function block = datetime_text_block(symbol, width, values, parts, zone)
  names = {};
  switch symbol
    case {'y', 'u'}
      numbers = parts(:, 1);
      if width == 2
        numbers = mod(numbers, 100);
      end
    case 'Q'
      numbers = ceil(parts(:, 2) / 3);
      if width > 2
        names = {'Q1'; 'Q2'; 'Q3'; 'Q4'};
      end
    case 'M'
      numbers = parts(:, 2);
      if width > 2
        names = compat_date_names('month', width == 3);
      end
    case 'e'
      numbers = compat_weekday(values);
      if width > 2
        names = compat_date_names('day', width == 3);
      end
    case 'D'
      numbers = floor(values / 864e8) - compat_civil_days(parts(:, 1), 1, 0);
    case 'a'
      numbers = 1 + double(parts(:, 4) >= 12);
      names = {'AM'; 'PM'};
    case 'h'
      numbers = mod(parts(:, 4) - 1, 12) + 1;
    case 'S'
      numbers = floor(mod(round(1e6 * parts(:, 6)), 1e6) * 10 ^ width / 1e6);
    case {'Z', 'X', 'x', 'z'}
      numbers = ones(size(values));
      names = {datetime_text_zone(symbol, width, zone)};
    otherwise
      numbers = floor(parts(:, 2 + find(symbol == 'dHms')));
  end
  if isempty(names)
    block = compat_digit_block(numbers, width);
  else
    block = double(char(names));
    block(block == 32) = 0;
    block = block(numbers, :);
  end
end

function text = datetime_text_zone(symbol, width, zone)
  offset = compat_zone_offset(zone) / 6e7;
  signs = '+-';
  text = [signs(1 + (offset < 0)), sprintf('%02d:%02d', floor(abs(offset) / 60), mod(abs(offset), 60))];
  if isempty(zone)
    text = '*';
  elseif symbol == 'z'
    text = zone;
  elseif offset == 0 && symbol == 'X'
    text = 'Z';
  elseif width < 3 || (symbol == 'Z' && width == 3)
    text = text([1:3, 5:6]);
  end
end
