function varargout = histcounts2(X, Y, varargin)
  % Count pairs of values in a grid of bins; N has a row for each bin of X.
  % [N, xEdges, yEdges] = histcounts2(X, Y), histcounts2(X, Y, nbins) or histcounts2(X, Y, xEdges, yEdges)
  % [N, xEdges, yEdges, xBin, yBin] = histcounts2(...) also gives the bins of each pair, or 0 for one in no bin.
  % Options: 'NumBins' and 'BinWidth' (one number or two), 'XBinEdges', 'YBinEdges', 'XBinLimits', 'YBinLimits',
  % and 'BinMethod' and 'Normalization' as in histcounts.
  % Example:
  %   N = histcounts2([1 2 2 3], [1 1 1 2], 0.5:3.5, 0.5:2.5)
  X = compat_stat_numbers('histcounts2', X, 'real');
  Y = compat_stat_numbers('histcounts2', Y, 'real');
  if ~isequal(size(X), size(Y))
    compat_stat_error('histcounts2', 'X and Y must have the same size.');
  end
  if ~isempty(varargin) && ~compat_stat_is_word(varargin)
    if numel(varargin) > 1 && ~compat_stat_is_word(varargin(2:end))
      varargin = [{'XBinEdges'}, varargin(1), {'YBinEdges'}, varargin(2:end)];
    else
      varargin = [{'NumBins'}, varargin];
    end
  end
  options = compat_stat_options('histcounts2', varargin, struct('NumBins', [], 'BinWidth', [], 'XBinEdges', [], ...
    'YBinEdges', [], 'XBinLimits', [], 'YBinLimits', [], 'BinMethod', [], 'Normalization', 'count'));
  if numel(options.NumBins) > 2 || numel(options.BinWidth) > 2
    compat_stat_error('histcounts2', 'the number of bins and BinWidth must each be one number or two.');
  end
  xEdges = histcounts2_edges(X, options.XBinEdges, options.XBinLimits, options, 1);
  yEdges = histcounts2_edges(Y, options.YBinEdges, options.YBinLimits, options, 2);
  xBin = compat_bin_index(X, xEdges, 'left');
  yBin = compat_bin_index(Y, yEdges, 'left');
  inside = xBin > 0 & yBin > 0;
  xBin(~inside) = 0;
  yBin(~inside) = 0;
  areas = diff(double(xEdges))' * diff(double(yEdges));
  N = compat_tally(xBin(inside) + size(areas, 1) * (yBin(inside) - 1), 1, numel(areas));
  N = compat_bin_scale('histcounts2', reshape(N, size(areas)), options.Normalization, numel(X), areas);
  varargout = {N, xEdges, yEdges, xBin, yBin};
end

function edges = histcounts2_edges(values, edges, limits, options, which)
  rule = struct('edges', edges, 'count', [], 'width', [], 'limits', limits, 'method', options.BinMethod);
  if ~isempty(options.NumBins)
    rule.count = options.NumBins(min(which, numel(options.NumBins)));
  end
  if ~isempty(options.BinWidth)
    rule.width = options.BinWidth(min(which, numel(options.BinWidth)));
  end
  edges = compat_bin_edges('histcounts2', values, rule, 2);
end
