function varargout = histcounts(X, varargin)
  % Count values in bins. A bin includes its left edge, and the last one its right edge too.
  % [N, edges] = histcounts(X) chooses bins with round edges; histcounts(X, nbins) and histcounts(X, edges) set them.
  % [N, edges, bin] = histcounts(...) also gives the bin of each value, or 0 for one in no bin.
  % Options: 'NumBins', 'BinEdges', 'BinWidth', 'BinLimits',
  %   'BinMethod'       'auto', 'scott', 'fd', 'integers', 'sturges' or 'sqrt'
  %   'Normalization'   'count', 'countdensity', 'cumcount', 'probability', 'percentage', 'pdf' or 'cdf'
  % 'auto' gives a bin to each integer if the data are integers within 50 of each other, and else uses Scott's rule.
  % Example:
  %   [N, edges] = histcounts([2 3 5 7 11 13 17 19 23 29], 6)
  X = compat_stat_numbers('histcounts', X, 'real');
  if ~isempty(varargin) && ~compat_stat_is_word(varargin)
    if isscalar(varargin{1})
      varargin = [{'NumBins'}, varargin];
    else
      varargin = [{'BinEdges', compat_check_edges('histcounts', varargin{1})}, varargin(2:end)];
    end
  end
  options = compat_stat_options('histcounts', varargin, struct('NumBins', [], 'BinEdges', [], 'BinWidth', [], ...
    'BinLimits', [], 'BinMethod', [], 'Normalization', 'count'));
  edges = compat_bin_edges('histcounts', X, struct('edges', options.BinEdges, 'count', options.NumBins, ...
    'width', options.BinWidth, 'limits', options.BinLimits, 'method', options.BinMethod), 1);
  bin = compat_bin_index(X, edges, 'left');
  N = compat_tally(bin(bin > 0), 1, numel(edges) - 1)';
  N = compat_bin_scale('histcounts', N, options.Normalization, numel(X), diff(double(edges)));
  varargout = {N, edges, bin};
end
