function h = compat_category_histogram(call, p, letter)
  % Add a histogram of categories, with the properties p, along the axis of this letter.
  if numel(call.data) == 2
    p.Categories = call.data{2};
  elseif isempty(p.Categories)
    p.Categories = categories(p.Data);
  end
  names = reshape(cellstr(p.Categories), 1, []);
  if isempty(call.data)
    counts = double(p.BinCounts(:)');
    total = sum(counts);
  else
    counts = histcounts(p.Data, names);
    total = numel(p.Data);
  end
  if numel(counts) ~= numel(names)
    compat_chart_error('histogram', 'give one of the BinCounts for each of the Categories.');
  end
  order = 1:numel(names);
  direction = compat_chart_word('DisplayOrder', p.DisplayOrder, {'data', 'ascend', 'descend'});
  if ~strcmp(direction, 'data')
    order = compat_stable_order(counts', direction)';
  end
  order = order(1:min([p.NumDisplayBins, numel(order)]));
  p.Categories = names(order);
  p.BinCounts = counts(order);
  p = rmfield(p, {'Data', 'BinEdges', 'NumBins', 'BinWidth', 'BinLimits', 'BinMethod', 'BinLimitsMode', ...
    'DisplayOrder', 'NumDisplayBins'});
  places = compat_chart_numbers(call.ax, letter, p.Categories);
  h = compat_add_chart(call, 'categoricalhistogram', p, struct('places', places, 'total', total));
end
