function texts = compat_duration_text(d, format)
  % Write the elements of a duration array in a format, as a cell of the same size.
  values = compat_unwrap(d);
  texts = cell(size(values));
  [unit, layout, decimals] = compat_duration_format(format);
  if ~isempty(unit)
    for k = 1:numel(values)
      amount = values(k) / unit.milliseconds;
      texts{k} = [sprintf('%.5g', amount), ' ', unit.labels{1 + (abs(amount) ~= 1)}];
    end
    return
  elseif isempty(values)
    return
  end
  count = numel(values);
  % Digits are cut off, not rounded, but an error in the last place must not take a whole digit away.
  ticks = floor(abs(values(:)) * 10 ^ decimals / 1000 * (1 + 4 * eps()));
  rest = floor(ticks / 10 ^ decimals);
  block = zeros(count, 0);
  if decimals > 0
    block = [repmat(46, count, 1), compat_digit_block(ticks - rest * 10 ^ decimals, decimals)];
  end
  if strcmp(layout, 'hh:mm')
    rest = floor(rest / 60);
  end
  bases = [60, 60, 24];
  for base = bases(1:sum(layout == ':'))
    block = [repmat(58, count, 1), compat_digit_block(rest - base * floor(rest / base), 2), block];
    rest = floor(rest / base);
  end
  lead = compat_digit_block(rest, 2);
  if layout(1) == 'd' && any(rest == 0)
    lead(rest == 0, :) = 0;
    block(rest == 0, 1) = 0;
  end
  texts(:) = compat_block_text([45 * double(values(:) < 0), lead, block]);
  texts(isnan(values)) = {'NaN'};
  texts(values == Inf) = {'Inf'};
  texts(values == -Inf) = {'-Inf'};
end
