function p = compat_histogram_bins(p, changed)
  % Bring the bins, counts and heights of a histogram up to date, after these properties changed.
  asked = struct();
  for k = 1:numel(changed)
    asked.(changed{k}) = true;
  end
  if isfield(asked, 'BinCounts')
    p.BinCountsMode = 'manual';
  end
  if isfield(asked, 'BinLimits')
    p.BinLimitsMode = 'manual';
  end
  rule = {};
  for name = {'BinMethod', 'BinWidth', 'NumBins', 'BinEdges'}
    if isfield(asked, name{1})
      rule = {name{1}, p.(name{1})};
    end
  end
  if isempty(rule) && ~strcmp(p.BinMethod, 'manual') && (isfield(asked, 'Data') || isfield(asked, 'BinLimits'))
    rule = {'BinMethod', p.BinMethod};
  elseif isempty(rule) && isfield(asked, 'BinLimits')
    rule = {'NumBins', p.NumBins};
  elseif isempty(rule)
    rule = {'BinEdges', p.BinEdges};
  elseif ~strcmp(rule{1}, 'BinMethod')
    p.BinMethod = 'manual';
  end
  if strcmp(p.BinLimitsMode, 'manual') && ~strcmp(rule{1}, 'BinEdges')
    rule = [rule, {'BinLimits', p.BinLimits}];
  end
  if strcmp(p.BinCountsMode, 'manual')
    if numel(p.BinCounts) ~= numel(p.BinEdges) - 1
      compat_chart_error('histogram', 'BinEdges must have one element more than BinCounts.');
    end
    p.BinCounts = double(p.BinCounts(:)');
    p.BinEdges = p.BinEdges(:)';
    total = sum(p.BinCounts);
  else
    if ~isempty(changed)
      [counts, edges] = histcounts(p.Data, rule{:});
      p.BinCounts = counts;
      p.BinEdges = edges;
    end
    total = numel(p.Data);
  end
  widths = diff(p.BinEdges);
  p.NumBins = numel(widths);
  p.BinLimits = p.BinEdges([1, end]);
  p.BinWidth = widths(1);
  if ~all(abs(widths - widths(1)) <= 1e-6 * widths(1))
    p.BinWidth = 'nonuniform';
  end
  p.Values = compat_bin_scale('histogram', p.BinCounts, p.Normalization, total, widths);
end
