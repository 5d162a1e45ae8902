function labels = compat_tick_labels(ticks, exponent)
  % The labels of numeric ticks, in a column of cells. Very large and very small ones share a power of ten.
  % exponent chooses that power.
  if isempty(ticks)
    labels = cell(0, 1);
    return
  end
  largest = max(abs(ticks));
  if nargin < 2
    exponent = 0;
    if largest >= 1e6 || (largest < 1e-3 && largest > 0)
      exponent = floor(log10(largest) + 1e-9);
    end
  end
  digits = 5;
  if numel(ticks) > 1
    gap = min(abs(ticks(2:end) - ticks(1:end - 1)));
    ticks(abs(ticks) < 1e-9 * gap) = 0;
    digits = min(15, max([5, ceil(log10(largest / gap)) + 3, ceil(log10(largest)) + 1 - exponent]));
  elseif exponent == 0
    digits = max(5, ceil(log10(largest + 1)));
  end
  labels = compat_printed_lines(sprintf(['%.', sprintf('%d', digits), 'g\n'], ticks / 10 ^ exponent + 0));
  if exponent ~= 0
    power = ['×10', compat_raised(sprintf('%d', exponent))];
    for k = reshape(find(ticks ~= 0), 1, [])
      labels{k} = [labels{k}, power];
    end
  end
end
